CREATE EXTENSION IF NOT EXISTS pg_trgm;

CREATE FUNCTION searchable(VARIADIC fields text[]) RETURNS text
LANGUAGE sql IMMUTABLE RETURN array_to_string(fields, ' ');

CREATE INDEX work_order_words ON "WorkOrder" USING gin (searchable(complaint, number) gin_trgm_ops);
CREATE INDEX customer_words ON "Customer" USING gin (searchable(name, email, phone) gin_trgm_ops);
CREATE INDEX asset_words ON "Asset" USING gin (
  searchable(make, model, color, "bodyStyle", type, plate, vin, "modelNumber", year::text) gin_trgm_ops
);

-- Under a policy ILIKE can't use an index, so this runs as the tables' owner and keeps to the shop itself.
-- It gives only ids, which are then read under the policy.
CREATE FUNCTION work_orders_like(pattern text, most int) RETURNS SETOF uuid
LANGUAGE sql STABLE SECURITY DEFINER SET search_path FROM CURRENT SET enable_seqscan = off SET jit = off AS $$
  WITH
    job AS MATERIALIZED (SELECT id, "shopId" FROM "WorkOrder" WHERE searchable(complaint, number) ILIKE pattern),
    owner AS MATERIALIZED (SELECT id FROM "Customer" WHERE searchable(name, email, phone) ILIKE pattern),
    asset AS MATERIALIZED (
      SELECT id FROM "Asset"
      WHERE searchable(make, model, color, "bodyStyle", type, plate, vin, "modelNumber", year::text) ILIKE pattern
    )
  SELECT id FROM job WHERE "shopId" = current_setting('app.shop_id')::uuid
  UNION ALL
  SELECT found.id FROM (
    SELECT id FROM asset
    UNION ALL
    SELECT owned.id FROM owner, LATERAL (
      SELECT id FROM "Asset"
      WHERE "shopId" = current_setting('app.shop_id')::uuid AND "customerId" = owner.id OFFSET 0
    ) owned
  ) matched, LATERAL (
    SELECT id FROM "WorkOrder"
    WHERE "shopId" = current_setting('app.shop_id')::uuid AND "assetId" = matched.id OFFSET 0
  ) found
  LIMIT most
$$;

REVOKE EXECUTE ON FUNCTION work_orders_like FROM PUBLIC;
GRANT EXECUTE ON FUNCTION work_orders_like TO bayline_app;

DROP INDEX "WorkOrder_shopId_stage_id_idx";
CREATE INDEX "WorkOrder_shopId_closedAt_id_idx" ON "WorkOrder"("shopId", "closedAt", "id");
