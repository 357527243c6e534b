import { css, html, nothing, type TemplateResult } from "lit";
import { linksToOfflineFile } from "../../../state/address";
import { reachesOthers, targetOf, typedSite, typedTarget } from "../../../state/target";
import { define } from "../../../ui/define";
import "../../../ui/qr-code";
import { lessons, lessonTitle, placeOf } from "../course/course";
import { Part, partStyles } from "../part";

/** A QR code that takes a room of pupils to the lessons, or to the one that `lesson` names. */
export class Room extends Part {
  static override styles = [
    partStyles,
    css`
      .room { --side: max(14em, 100dvh - 13.5em); display: flex; flex-wrap: wrap; align-items: center; gap: 1em 2.4em; }
      .room.presenting { --side: calc(var(--stage) - 1em); }
      atlas-qr-code { width: min(100%, var(--side), 60cqi + 8em); aspect-ratio: 1; }
      .words { flex: 1 1 14em; --gap: 0.9em; }
      .address { font: 500 1.25em / 1.3 var(--sans); overflow-wrap: anywhere; }
      h3 { font-size: 1.4em; }
      select, input { width: 100%; max-width: 26em; }
      label.stack { --gap: 0.25em; }
      .presenting atlas-qr-code { max-width: 55cqi; }
      @media print { label, button { display: none !important; } .room { --side: 15cm; } }
    `,
  ];

  private addressBox(): TemplateResult {
    const type = ({ target }: Event): void => {
      typedSite.text = (target as HTMLInputElement).value;
      this.requestUpdate();
    };
    return html`<label class="stack"><span class="label">Public address</span>
      <input type="text" inputmode="url" spellcheck="false" placeholder="https://example.com/atlas/" .value=${typedSite.text} @input=${type} />
    </label>`;
  }

  private lessonPicker(): TemplateResult {
    const chosen = placeOf(this.input.state)?.lesson;
    const choose = ({ target }: Event): void => this.change({ lesson: (target as HTMLSelectElement).value }, true);
    return html`<label class="stack"><span class="label">It opens</span>
      <select @change=${choose}>
        <option value="" .selected=${!chosen}>The list of lessons</option>
        ${lessons.map((lesson) => html`<option value=${lesson.name} .selected=${lesson === chosen}>${lessonTitle(lesson)}</option>`)}
      </select>
    </label>`;
  }

  protected override render(): TemplateResult {
    const { page, state } = this.input;
    const own = targetOf(page, linksToOfflineFile);
    const target = typedTarget() ?? own;
    const lesson = placeOf(state)?.lesson;
    const link = reachesOthers(target) && `${target.page}#view=lessons${lesson ? `&lesson=${lesson.name}` : ""}`;
    const words = link
      ? html`<h3>Scan this, or type</h3><p class="address">${link.replace(/^https:\/\//, "")}</p>`
      : html`<h3>Pupils cannot reach this copy</h3>
          <p class="prose">${
            own.obstacle === "offline"
              ? "It is a file on this computer, and a QR code cannot carry it. Give each pupil the file, from a shared drive or a memory stick. Lessons and hand-in codes work in it with no network."
              : "It has no address that another device could open."
          }</p>
          <p class="prose">If the atlas is published somewhere, give its address, beginning with https://, to get a QR code.</p>`;
    return html`<div class="room ${this.presenting ? "presenting" : ""}">
      ${link ? html`<atlas-qr-code .link=${link}></atlas-qr-code>` : nothing}
      <div class="words stack">
        ${words}
        ${reachesOthers(own) || (link && this.presenting) ? nothing : this.addressBox()}
        ${link && !this.presenting ? html`${this.lessonPicker()}<p><button @click=${() => this.change({ present: "on" }, true)}>Fill the screen</button></p>` : nothing}
      </div>
    </div>`;
  }
}

define("atlas-class-room", Room);
