// Everything flat is drawn from its coordinates on the flat board (the chart), pixel by pixel, so lines stay crisp however the sheet is stretched.

export const vertexShader = /* glsl */ `
varying vec2 chart;
varying vec3 place, facing, seen;

void main() {
  chart = uv;
  place = position;
  facing = normalMatrix * normal;
  vec4 inView = modelViewMatrix * vec4(position, 1.0);
  seen = inView.xyz;
  gl_Position = projectionMatrix * inView;
}`;

export const fragmentShader = /* glsl */ `
uniform sampler2D washes, stones; // a texel for each cell, from (-1, -1)
uniform vec4 borders[8];          // from and to
uniform vec4 borderLooks[8];      // the colour, and 1 more than the number of arrowheads, negative if upright
uniform vec2 stars[9];
uniform int borderCount, starCount;
uniform vec4 gaps;                // both, or far away
uniform vec4 ruled;               // the box that holds the grid lines
uniform float rows, opacity;
uniform float density, middle;    // device pixels in a CSS pixel; the depth of the board's centre
varying vec2 chart;
varying vec3 place, facing, seen;

float noise(float x) {
  vec2 ends = fract(sin((floor(x) + vec2(0.0, 1.0)) * 12.9898) * 437.585);
  return mix(ends.x, ends.y, smoothstep(0.0, 1.0, fract(x)));
}

float stroke(float pixels, float width) {
  return clamp(0.5 * width + 0.5 - pixels, 0.0, min(1.0, width));
}

ivec2 texel(vec2 cell) {
  return clamp(ivec2(cell) + 1, ivec2(0), textureSize(washes, 0) - 1);
}

void main() {
  vec2 dx = dFdx(chart), dy = dFdy(chart);
  vec3 px = dFdx(place), py = dFdy(place);
  vec2 perPixel = max(sqrt(dx * dx + dy * dy), 1e-6);
  // The lengths in space of a cell's two sides.
  vec2 stretch = vec2(length(px * dy.y - py * dx.y), length(py * dx.x - px * dy.x)) / max(abs(dx.x * dy.y - dx.y * dy.x), 1e-12);
  float pixel = min(length(px), length(py));

  float across = chart.x + 0.06 * sin(chart.y * 0.8 + chart.x * 1.7);
  float grain = 0.5 * (noise(across * 2.3) - 0.5)
    + 0.6 * (noise(across * 13.0) - 0.5) * (1.0 - smoothstep(0.03, 0.08, perPixel.x))
    + 0.6 * (noise(across * 41.0) - 0.5) * (1.0 - smoothstep(0.01, 0.03, perPixel.x));
  vec3 color = vec3(0.925, 0.775, 0.51) + grain * vec3(0.035, 0.048, 0.062);

  float toGap = min(distance(chart, gaps.xy), distance(chart, gaps.zw));
  color = mix(color, vec3(0.80, 0.42, 0.27), 0.85 * (1.0 - smoothstep(0.62 - length(perPixel), 0.62, toGap)));

  vec2 cell = floor(chart + 0.5);
  vec4 wash = texelFetch(washes, texel(cell), 0);
  color = mix(color, wash.rgb, 0.6 * wash.a); // thinner than on the flat board, since shade darkens it again

  vec2 toLine = abs(chart - cell) / perPixel;
  vec2 within = step(ruled.xy, chart) * step(chart, ruled.zw);
  vec2 weight = clamp(0.05 / perPixel, 0.45, 1.15 * density);
  bool isRow = cell.y >= 0.0 && cell.y < rows;
  float line = max(stroke(toLine.x, weight.x) * within.y, isRow ? stroke(toLine.y, weight.y) * within.x : 0.0);
  for (int i = 0; i < starCount; i++) line = max(line, stroke(distance(chart, stars[i]) / perPixel.x, 0.18 / perPixel.x));
  color = mix(color, vec3(0.36, 0.25, 0.11), 0.9 * line);
  float inked = line;

  for (int i = 0; i < borderCount; i++) {
    vec4 border = borders[i], look = borderLooks[i];
    // Swap the axes so that every border runs along x.
    bool upright = look.a < 0.0;
    float heads = abs(look.a) - 1.0;
    vec2 at = upright ? chart.yx : chart, scale = upright ? stretch.yx : stretch, fine = upright ? perPixel.yx : perPixel;
    border = upright ? border.yxwz : border;
    float off = abs(at.y - border.y), start = min(border.x, border.z), span = abs(border.z - border.x);
    float past = max(start - at.x, at.x - start - span);
    if (heads == 0.0) {
      bool cornered = ruled.x > -0.25;
      color = mix(color, look.rgb, stroke(max(off / fine.y, cornered ? past / fine.x : 0.0), 2.4 * density));
      continue;
    }
    if (off > 0.5 || past > 0.6) continue;
    // Each side draws half of the line and half of each arrow, and gluing makes them whole.
    float cover = stroke(off / fine.y, min(3.6 * density, 0.3 / fine.y));
    float size = min(0.042, 0.45 * scale.y), count = span < 4.0 ? 1.0 : 3.0;
    float along = (at.x - start - (floor((at.x - start) / span * count) + 0.5) * span / count) * sign(border.z - border.x) * scale.x;
    for (float head = 0.0; head < heads; head++) {
      float x = along + (head - 0.5 * (heads - 1.0)) * 1.5 * size, y = off * scale.y;
      float inside = min((1.3 * size - x - 2.3 * y) / 2.5, (x + 0.4 * size + 0.6 * y) / 1.17);
      cover = max(cover, clamp(inside / pixel + 0.5, 0.0, 1.0));
    }
    color = mix(color, look.rgb, cover);
    inked = max(inked, cover);
  }

  float shadow = 0.0;
  for (int i = 0; i < 4; i++) {
    vec4 stone = texelFetch(stones, texel(floor(chart) + vec2(i & 1, i >> 1)), 0);
    if (stone.w > 0.0) shadow = max(shadow, 1.0 - smoothstep(0.7, 1.4, distance(place, stone.xyz) / stone.w));
  }

  vec3 normal = normalize(gl_FrontFacing ? facing : -facing), eye = normalize(-seen);
  vec3 sun = normalize(vec3(-0.42, 0.62, 0.66));
  float light = 0.5 + 0.5 * dot(normal, sun);
  light = light * light * mix(0.6, 1.0, smoothstep(0.0, 0.55, dot(normal, eye)));
  light *= mix(0.62, 1.0, smoothstep(-0.9, 0.25, seen.z + middle)) * (1.0 - 0.75 * shadow);
  // Shadows are tinted amber, because grey ones do not look like wood.
  color *= mix(vec3(0.56, 0.45, 0.35), vec3(1.06, 1.08, 1.12), pow(light, 0.8));
  color += 0.075 * pow(max(dot(normal, normalize(sun + eye)), 0.0), 36.0);
  float body = max(0.6 * inked, 0.7 * pow(1.0 - abs(dot(normal, eye)), 2.0));
  gl_FragColor = vec4(color, mix(opacity, 1.0, body));
}`;
