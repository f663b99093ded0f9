export {
  costOf,
  lastArrival,
  type OrderItem,
  OrderItemsService,
  type QuotedItem,
} from './order-items.service.js';
export { isLive, OrdersService, type OrderView } from './orders.service.js';
export { PurchasingModule } from './purchasing.module.js';
export { sayOrders } from './purchasing.speech.js';
export { PurchaseOrderOutput } from './purchasing.tools.js';
export { SubmissionService, type Submitted } from './submission.service.js';
