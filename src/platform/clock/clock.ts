import { Injectable } from '@nestjs/common';

/** The only source of the time of day. The demo and the tests set it; it then keeps running. */
@Injectable()
export class Clock {
  offsetMs = 0;

  now(): Date {
    return new Date(Date.now() + this.offsetMs);
  }

  set(instant: Date): void {
    this.offsetMs = instant.getTime() - Date.now();
  }
}
