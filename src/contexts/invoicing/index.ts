export { AccountsService, totalPaid } from './accounts.service.js';
export { DocumentsService } from './documents.service.js';
export { InvoicesService } from './invoices.service.js';
export { PaymentType } from './invoicing.graphql.js';
export { InvoicingModule } from './invoicing.module.js';
export { AccountOutput, InvoiceOutput } from './invoicing.schemas.js';
export { sayBalance } from './invoicing.speech.js';
export { PaymentsService } from './payments.service.js';
export { RepairDocument } from './repair-document.js';
