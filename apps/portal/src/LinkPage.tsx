import type { ReactNode } from 'react';
import type { Estimate, InspectionItem, RepairApi, Shop } from './api.js';
import { EstimateSection } from './EstimateSection.js';
import { Frame, Pending } from './Frame.js';
import { InspectionSection } from './InspectionSection.js';
import { useLoaded } from './use-loaded.js';

interface Link {
  shop: Shop;
  estimate?: Estimate;
  inspection?: InspectionItem[];
  problem?: string;
}

export function LinkPage({ api }: { api: RepairApi }): ReactNode {
  const page = useLoaded(() => api.page<Link>());
  if (!page.data) return <Pending page={page} />;

  const { shop, estimate, inspection = [], problem } = page.data;
  if (!estimate)
    return <Frame shop={shop} title="This link no longer works" lead={problem} speech={problem} />;

  const lead = `Repair ${estimate.repairNumber}${estimate.canDecide ? '. Approve or decline each job, then sign.' : ''}`;
  return (
    <Frame shop={shop} title={estimate.assetName} lead={lead} speech={estimate.speech}>
      <InspectionSection items={inspection} api={api} />
      <EstimateSection estimate={estimate} api={api} reload={page.reload} />
    </Frame>
  );
}
