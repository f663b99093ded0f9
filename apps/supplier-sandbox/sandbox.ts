import { once } from 'node:events';
import type { AddressInfo } from 'node:net';
import express from 'express';
import { answerWithError, ApiError } from './api-error.js';
import { OrderBook } from './order-book.js';
import { StalledRequests } from './stalled-requests.js';
import { supplierRoutes } from './supplier-routes.js';
import { SUPPLIERS } from './suppliers.js';
import { Warehouse } from './warehouse.js';

// The controls take no key, so the sandbox must never be reachable from another machine.
const LOOPBACK = '127.0.0.1';

export interface SupplierSandboxOptions {
  /** 0 takes any free port. */
  port: number;
  /** Where orders are kept. It is created when missing. */
  folder: string;
}

export interface SupplierSandbox {
  url: string;
  /** Forgets every order and switches every fault off. */
  reset(): void;
  close(): Promise<void>;
}

export async function startSupplierSandbox({
  port,
  folder,
}: SupplierSandboxOptions): Promise<SupplierSandbox> {
  const book = new OrderBook(folder);
  const stalled = new StalledRequests();
  const warehouses = SUPPLIERS.map((supplier) => new Warehouse(supplier, book));

  function reset(): void {
    stalled.dropAll();
    book.clear();
    for (const warehouse of warehouses) warehouse.faults = {};
  }

  const app = express().use(express.json({ limit: '256kb' }));
  app.get('/orders', (_request, response) => {
    response.json({ orders: book.all() });
  });
  app.post('/reset', (_request, response) => {
    reset();
    response.json({ orders: book.all() });
  });
  for (const warehouse of warehouses) {
    app.use(`/${warehouse.supplier.slug}`, supplierRoutes(warehouse, stalled));
  }
  app.use((request) => {
    throw new ApiError('not_found', `There is no route ${request.method} ${request.path}.`);
  });
  app.use(answerWithError);

  const server = app.listen(port, LOOPBACK);
  // Idle connections are the client's to close. Ours might close just as a busy client reuses it.
  server.keepAliveTimeout = 0;
  await once(server, 'listening');

  async function close(): Promise<void> {
    stalled.dropAll();
    server.close().closeAllConnections();
    await once(server, 'close');
  }

  return { url: `http://${LOOPBACK}:${(server.address() as AddressInfo).port}`, reset, close };
}
