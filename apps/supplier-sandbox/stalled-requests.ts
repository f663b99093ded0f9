import type { Response } from 'express';

/** Requests that a switch keeps waiting. None may outlive a reset or a stop and order afterwards. */
export class StalledRequests {
  private readonly timers = new Map<Response, NodeJS.Timeout>();
  private readonly held = new Set<Response>();

  /** Resumes even when the client has given up, as a real supplier would. */
  delay(response: Response, milliseconds: number, resume: () => void): void {
    const timer = setTimeout(() => {
      this.timers.delete(response);
      resume();
    }, milliseconds);
    this.timers.set(response, timer);
  }

  hold(response: Response): void {
    this.held.add(response);
    response.once('close', () => this.held.delete(response));
  }

  dropAll(): void {
    for (const timer of this.timers.values()) clearTimeout(timer);
    for (const response of [...this.timers.keys(), ...this.held]) response.destroy();
    this.timers.clear();
    this.held.clear();
  }
}
