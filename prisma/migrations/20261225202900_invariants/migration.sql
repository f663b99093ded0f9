-- What the Prisma schema cannot say: shop scope, constraints and derived status.

-- Roles belong to the whole server, so another database may have made this one, even just now.
DO $$
BEGIN
  IF NOT EXISTS (SELECT FROM pg_roles WHERE rolname = 'bayline_app') THEN
    CREATE ROLE bayline_app NOLOGIN;
  END IF;
EXCEPTION WHEN duplicate_object OR unique_violation THEN NULL;
END $$;

-- The owner must be able to take on the role, which is a grant of its own since PostgreSQL 16.
DO $$
BEGIN
  SET LOCAL ROLE bayline_app;
  RESET ROLE;
EXCEPTION WHEN insufficient_privilege THEN
  GRANT bayline_app TO CURRENT_USER;
END $$;

GRANT USAGE ON SCHEMA public TO bayline_app;

-- Opens a table to the application's role, for the rows of the transaction's shop only.
CREATE FUNCTION scope_to_shop(table_name text, privileges text DEFAULT 'SELECT, INSERT, UPDATE, DELETE')
RETURNS void LANGUAGE plpgsql AS $$
BEGIN
  EXECUTE format('ALTER TABLE %I ENABLE ROW LEVEL SECURITY', table_name);
  EXECUTE format(
    'CREATE POLICY shop_scope ON %I USING ("shopId" = current_setting(''app.shop_id'')::uuid)',
    table_name
  );
  EXECUTE format('GRANT %s ON %I TO bayline_app', privileges, table_name);
END $$;

ALTER TABLE "Shop" ENABLE ROW LEVEL SECURITY;
CREATE POLICY shop_scope ON "Shop" USING (id = current_setting('app.shop_id')::uuid);
GRANT SELECT, INSERT, UPDATE ON "Shop" TO bayline_app;

SELECT scope_to_shop(name) FROM unnest(ARRAY[
  'ActiveJob', 'ApiToken', 'Appointment', 'Asset', 'Bay', 'Confirmation', 'Counter', 'Customer',
  'Finding', 'Fitment', 'IdempotencyRecord', 'LaborTime', 'LedgerHead', 'LedgerPayload', 'Message',
  'Part', 'PriceListEntry', 'PurchaseOrder', 'PurchaseOrderLine', 'Recommendation', 'RoleGrant',
  'SpendingLimit', 'StaffMember', 'Supplier', 'WorkOrder', 'WorkOrderNote'
]) AS name;

-- Records that are appended and never changed.
SELECT scope_to_shop(name, 'SELECT, INSERT') FROM unnest(ARRAY[
  'Authorization', 'Estimate', 'EstimateJob', 'EstimateLine', 'JobConsent', 'LedgerEntry',
  'StockMovement'
]) AS name;
GRANT USAGE ON SEQUENCE "JobConsent_sequence_seq" TO bayline_app;

CREATE EXTENSION IF NOT EXISTS btree_gist;

ALTER TABLE "Appointment"
  ADD CONSTRAINT appointment_runs_forward CHECK ("end" > start),
  ADD CONSTRAINT one_job_a_bay
    EXCLUDE USING gist ("bayId" WITH =, tstzrange(start, "end") WITH &&)
    WHERE (status <> 'cancelled'),
  ADD CONSTRAINT one_job_a_technician
    EXCLUDE USING gist ("technicianId" WITH =, tstzrange(start, "end") WITH &&)
    WHERE (status <> 'cancelled');

ALTER TABLE "EstimateLine" ADD CONSTRAINT estimate_line_amounts
  CHECK (quantity > 0 AND "unitPriceCents" >= 0 AND "unitCostCents" >= 0 AND "shippingCents" >= 0);
ALTER TABLE "PurchaseOrderLine" ADD CONSTRAINT order_line_amounts
  CHECK (quantity > 0 AND "unitCostCents" >= 0 AND "shippingCents" >= 0);
ALTER TABLE "ApiToken" ADD CONSTRAINT token_has_one_holder
  CHECK (num_nonnulls("staffId", "customerId") = 1);

-- The consent that holds for each job of each work order's latest estimate.
CREATE VIEW "LiveConsent" WITH (security_invoker = true) AS
SELECT estimate."workOrderId", job.key AS "jobKey", consent.state
FROM "Estimate" estimate
JOIN "EstimateJob" job ON job."estimateId" = estimate.id
CROSS JOIN LATERAL (
  SELECT state, "expiresAt" FROM "JobConsent"
  WHERE "workOrderId" = estimate."workOrderId" AND "jobKey" = job.key AND "contentHash" = job."contentHash"
  ORDER BY sequence DESC LIMIT 1
) consent
WHERE consent."expiresAt" > current_setting('app.now')::timestamptz
  AND estimate.revision = (SELECT max(revision) FROM "Estimate" WHERE "workOrderId" = estimate."workOrderId");

CREATE VIEW "WorkOrderProgress" WITH (security_invoker = true) AS
SELECT w.id AS "workOrderId", (CASE
  WHEN w.stage <> 'open' THEN w.stage::text
  WHEN EXISTS (SELECT FROM "Appointment" WHERE "workOrderId" = w.id AND status = 'booked') THEN 'scheduled'
  WHEN EXISTS (SELECT FROM "PurchaseOrder" WHERE "workOrderId" = w.id AND status = 'placed') THEN 'parts_ordered'
  WHEN EXISTS (SELECT FROM "LiveConsent" WHERE "workOrderId" = w.id AND state = 'approved') THEN 'approved'
  WHEN EXISTS (SELECT FROM "LiveConsent" WHERE "workOrderId" = w.id AND state = 'pending') THEN 'awaiting_approval'
  WHEN EXISTS (SELECT FROM "Estimate" WHERE "workOrderId" = w.id) THEN 'estimating'
  WHEN EXISTS (SELECT FROM "Finding" WHERE "workOrderId" = w.id) THEN 'diagnosis'
  ELSE 'intake'
END)::"WorkOrderStatus" AS status
FROM "WorkOrder" w;

GRANT SELECT ON "LiveConsent", "WorkOrderProgress" TO bayline_app;
