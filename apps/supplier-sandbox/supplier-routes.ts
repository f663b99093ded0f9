import { isDeepStrictEqual } from 'node:util';
import { type RequestHandler, Router } from 'express';
import { ApiError } from './api-error.js';
import type { BookedOrder, Order } from './order-book.js';
import { faultsRequest, idempotencyKey, orderRequest, searchRequest } from './requests.js';
import type { StalledRequests } from './stalled-requests.js';
import type { Warehouse } from './warehouse.js';

export function supplierRoutes(warehouse: Warehouse, stalled: StalledRequests): Router {
  const router = Router();

  router.put('/faults', (request, response) => {
    warehouse.faults = faultsRequest.parse(request.body);
    response.json(warehouse.faults);
  });

  router.use(delayWhenSlow(warehouse, stalled), admit(warehouse));

  router.post('/offers/search', (request, response) => {
    response.json({ offers: warehouse.search(searchRequest.parse(request.body).parts) });
  });

  router.get('/offers/:sku', (request, response) => {
    const offer = warehouse.findOffer(request.params.sku);
    if (!offer) throw new ApiError('not_found', `${request.params.sku} is not sold here.`);
    response.json(offer);
  });

  router.post('/orders', placeOrder(warehouse, stalled));

  router.get('/orders/:reference', (request, response) => {
    response.json(toOrder(requireOrder(warehouse, request.params.reference)));
  });

  router.post('/orders/:reference/cancel', (request, response) => {
    response.json(toOrder(warehouse.cancel(requireOrder(warehouse, request.params.reference))));
  });

  return router;
}

function delayWhenSlow(warehouse: Warehouse, stalled: StalledRequests): RequestHandler {
  return (_request, response, next) => {
    if (warehouse.faults.slowMs) stalled.delay(response, warehouse.faults.slowMs, next);
    else next();
  };
}

function admit(warehouse: Warehouse): RequestHandler {
  const { name, apiKey } = warehouse.supplier;
  return (request, _response, next) => {
    if (warehouse.faults.down) throw new ApiError('unavailable', `${name} is down.`);
    if (request.get('Authorization') !== `Bearer ${apiKey}`) {
      throw new ApiError('unauthorized', `Send the API key for ${name} as a bearer token.`);
    }
    next();
  };
}

function placeOrder(warehouse: Warehouse, stalled: StalledRequests): RequestHandler {
  return (request, response) => {
    const reference = idempotencyKey.parse(request.get('Idempotency-Key'));
    const { lines } = orderRequest.parse(request.body);

    const earlier = warehouse.findOrder(reference);
    if (earlier) {
      if (!isDeepStrictEqual(earlier.lines, lines)) {
        throw new ApiError('invalid_request', 'This Idempotency-Key was used for other lines.');
      }
      response.json(toOrder(earlier));
      return;
    }

    const order = warehouse.accept(reference, lines);
    if (warehouse.faults.losesReply) response.destroy();
    else if (warehouse.faults.holdsReply) stalled.hold(response);
    else response.status(201).json(toOrder(order));
  };
}

function requireOrder(warehouse: Warehouse, reference: string): BookedOrder {
  const order = warehouse.findOrder(reference);
  if (!order) throw new ApiError('not_found', `No order has the reference ${reference}.`);
  return order;
}

function toOrder({ orderId, reference, status, totalCents, leadDays }: BookedOrder): Order {
  return { orderId, reference, status, totalCents, leadDays };
}
