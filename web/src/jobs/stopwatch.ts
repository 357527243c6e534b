/** In seconds. A page that gets neither a tick nor a report for so long is frozen, or its machine is asleep. */
const longestGap = 20;
const tickMilliseconds = 500;

/** The share of a job's time for which it may be disturbed, and still show how fast the device is. */
const tolerance = 0.1;

/** Times one call, without any time asleep. */
export class Stopwatch {
  private last = performance.now();
  private awake = 0;
  private disturbed = 0;
  private readonly timer = setInterval(() => this.read(), tickMilliseconds);

  /** `isDisturbed` tells whether the call may be slower than usual just now. */
  constructor(private readonly isDisturbed: () => boolean) {}

  get undisturbed(): boolean {
    return this.disturbed <= tolerance * this.awake;
  }

  read(): number {
    const now = performance.now();
    const gap = (now - this.last) / 1000;
    this.last = now;
    if (gap <= longestGap) this.awake += gap;
    if (gap > longestGap || this.isDisturbed()) this.disturbed += gap;
    return this.awake;
  }

  set(seconds: number): void {
    [this.last, this.awake, this.disturbed] = [performance.now(), seconds, 0];
  }

  stop(): void {
    clearInterval(this.timer);
  }
}
