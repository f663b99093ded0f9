export { CATALOG, type CatalogOffer, type CatalogPart } from './catalog.js';
export type { BookedOrder } from './order-book.js';
export type { Faults } from './requests.js';
export { startSupplierSandbox, type SupplierSandbox } from './sandbox.js';
export { type SandboxSupplier, SUPPLIERS, type SupplierSlug } from './suppliers.js';
