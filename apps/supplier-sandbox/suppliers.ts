export type SupplierSlug = 'anvil' | 'beacon' | 'crest';

export interface SandboxSupplier {
  slug: SupplierSlug;
  name: string;
  reliabilityPercent: number;
  /** No secret: it opens only this sandbox, which listens on loopback. */
  apiKey: string;
}

export const SUPPLIERS: SandboxSupplier[] = [
  { slug: 'anvil', name: 'Anvil Parts', reliabilityPercent: 88, apiKey: 'sandbox-anvil' },
  { slug: 'beacon', name: 'Beacon Supply', reliabilityPercent: 97, apiKey: 'sandbox-beacon' },
  { slug: 'crest', name: 'Crest Auto', reliabilityPercent: 99, apiKey: 'sandbox-crest' },
];
