import { z } from 'zod';
import { LIMITS } from '../../platform/config/limits.js';
import { text } from '../../platform/validation/fields.js';
import { SetupRequest } from '../identity/index.js';

const SHORTEST_PASSWORD = 10;

export const PIN = { pattern: /^\d{4,8}$/, problem: 'must be four to eight digits' };

const id = z.uuid('must be an id that Bayline gave');
const password = z.string().min(1).max(LIMITS.name);
const newPassword = z.string().min(SHORTEST_PASSWORD).max(LIMITS.name);
const pin = z.string().regex(PIN.pattern, PIN.problem);
/** Browsers read a backslash as a slash and skip tabs, and either could lead to another site. */
const ownPath = z
  .string()
  .max(LIMITS.freeText)
  .regex(/^\/(?!\/)[^\\\s]*$/, 'must be a path on this server');

export const LinkRequest = z.object({ token: text() });
export const EmailRequest = z.object({ email: text() });
export const FirstShopRequest = SetupRequest.extend({ token: text(), password: newPassword });
export const SignInRequest = z.object({ email: text(), password, shopId: id.optional() });
export const SwitchShopRequest = z.object({ shopId: id });
export const ChoosePasswordRequest = z.object({ token: text(), password: newPassword });
export const ChangePasswordRequest = z.object({ password, newPassword });
export const EnrollRequest = z.object({ name: text() });
export const SetPinRequest = z.object({ pin });
export const PinRequest = z.object({ staffId: id, pin });
export const CustomerStart = z.object({ shopId: id.optional(), next: ownPath.optional() });
export const CustomerLinkRequest = CustomerStart.extend({ email: text() });
export const PairRequest = z.object({ code: text() });
