import { z } from 'zod';
import { LIMITS } from '../../platform/config/limits.js';
import type { ShopNames } from './interpreter/setting.js';
import type { McpConnection } from './mcp-connection.js';

const OpenJobs = z.array(
  z.object({
    workOrderNumber: z.string(),
    assetName: z.string(),
    customer: z.object({ name: z.string() }),
  }),
);
const MyRepairs = z.array(
  z.object({ repairNumber: z.string(), assetName: z.string(), status: z.string() }),
);
const Parts = z.array(z.object({ category: z.string() }));

const Things = z.array(
  z.object({
    id: z.string(),
    type: z.string(),
    make: z.string().nullable(),
    model: z.string().nullable(),
  }),
);
const Variants = z.array(z.object({ fullName: z.string() }));

/** The names that this caller may say. They only help with hearing: the server resolves each reference. */
export async function shopNamesFrom(connection: McpConnection): Promise<ShopNames> {
  const firstPage = async (tool: string): Promise<unknown> =>
    connection.tool(tool) &&
    (await connection.call({ tool, arguments: { limit: LIMITS.pageRows } })).result.data?.items;
  const all = async (tool: string, field: string): Promise<unknown> =>
    connection.tool(tool) && (await connection.call({ tool, arguments: {} })).result.data?.[field];

  const [owned, sold, open, catalog, mine] = await Promise.all([
    all('list_my_assets', 'items'),
    all('get_product_specs', 'variants'),
    firstPage('list_open_work_orders'),
    firstPage('search_parts'),
    firstPage('list_my_repairs'),
  ]);
  const things = Things.parse(owned ?? []);
  const variants = Variants.parse(sold ?? []);
  const jobs = OpenJobs.parse(open ?? []);
  const parts = Parts.parse(catalog ?? []);
  const repairs = MyRepairs.parse(mine ?? []);
  const underWay = repairs.filter(({ status }) => status !== 'invoiced' && status !== 'cancelled');
  const unfinished = underWay.filter(({ status }) => status !== 'completed');
  return {
    jobs: [
      ...jobs.map((job) => ({
        number: job.workOrderNumber,
        vehicle: job.assetName,
        customer: job.customer.name,
      })),
      ...(unfinished.length > 0 ? unfinished : underWay).map((repair) => ({
        number: repair.repairNumber,
        vehicle: repair.assetName,
        customer: '',
      })),
    ],
    things,
    variants: variants.map(({ fullName }) => fullName),
    categories: [...new Set(parts.map((part) => part.category))],
  };
}
