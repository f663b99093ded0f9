import { z } from 'zod';
import { PartCondition, PartQuality } from '../../generated/prisma/client.js';
import { FIT_STATUSES } from './fitment.js';

export const PartOutput = z.object({
  id: z.string(),
  brand: z.string(),
  partNumber: z.string(),
  name: z.string(),
  category: z.string(),
  quality: z.enum(PartQuality),
  condition: z.enum(PartCondition),
  warrantyMonths: z.number(),
});

export const FitOutput = z.object({
  status: z.enum(FIT_STATUSES),
  reasonCode: z.string(),
  reason: z.string(),
});
