import { inShopZone } from '../../platform/clock/shop-time.js';
import { openSpans, type ShopHours } from '../shops/index.js';

const WEEK = 7;

/** A part that the supplier has on hand comes today. Any other comes at opening, on a day the shop is open. */
export function arrivalOf(leadDays: number, now: Date, shop: ShopHours): Date {
  const day = inShopZone(now, shop).plus({ days: leadDays }).toJSDate();
  const firstOpen = openSpans(shop, day, WEEK).find(({ end }) => end > now);
  if (!firstOpen) return day;
  return firstOpen.start < now ? now : firstOpen.start;
}
