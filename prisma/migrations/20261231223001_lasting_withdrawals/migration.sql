-- A link ends for good with its address, whether an edit, an import or a merge took that away.
CREATE FUNCTION revoke_misdirected_links() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  UPDATE "ApprovalLink" link
  SET "revokedAt" = coalesce(nullif(current_setting('app.now', true), '')::timestamptz, now())
  FROM "WorkOrder" job
  WHERE job."shopId" = NEW."shopId" AND job."customerId" = NEW.id AND link."workOrderId" = job.id
    AND link."revokedAt" IS NULL AND link."sentTo" NOT IN (coalesce(NEW.phone, ''), coalesce(NEW.email, ''));
  RETURN NULL;
END $$;

CREATE TRIGGER revoke_misdirected_links AFTER UPDATE OF phone, email ON "Customer"
  FOR EACH ROW EXECUTE FUNCTION revoke_misdirected_links();

CREATE INDEX "ApprovalLink_workOrderId_idx" ON "ApprovalLink"("workOrderId");

UPDATE "ApprovalLink" link SET "revokedAt" = now()
FROM "WorkOrder" job JOIN "Customer" customer ON customer.id = job."customerId"
WHERE link."workOrderId" = job.id AND link."revokedAt" IS NULL
  AND link."sentTo" NOT IN (coalesce(customer.phone, ''), coalesce(customer.email, ''));

-- Any text about a job that has gone may have had a link.
ALTER TABLE "Message" ADD COLUMN "hadLink" BOOLEAN NOT NULL DEFAULT false;
UPDATE "Message" SET "hadLink" = true
WHERE "sealedLink" IS NOT NULL OR (channel = 'sms' AND status IN ('sent', 'unclear') AND "workOrderId" IS NOT NULL);

ALTER TABLE "TwilioAccount" ADD COLUMN "erasedPhones" JSONB NOT NULL DEFAULT '{}';
