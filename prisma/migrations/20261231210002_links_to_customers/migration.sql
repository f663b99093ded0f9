ALTER TABLE "Task" ADD COLUMN "customerId" UUID;

ALTER TABLE "Task" ADD CONSTRAINT "Task_shopId_customerId_fkey" FOREIGN KEY ("shopId", "customerId") REFERENCES "Customer"("shopId", "id") ON DELETE NO ACTION ON UPDATE NO ACTION;

ALTER TABLE "Delivery" ADD COLUMN "ledgerSequence" INTEGER;

-- A webhook's body names its ledger entry. A Slack message's doesn't.
UPDATE "Delivery" SET "ledgerSequence" = substring(body FROM '"sequence":([0-9]+),"actor"')::integer;
