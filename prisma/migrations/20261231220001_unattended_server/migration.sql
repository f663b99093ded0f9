CREATE TYPE "CheckKind" AS ENUM ('attempt', 'recipient', 'outcome');

ALTER TABLE "IntegrationCheck" ADD COLUMN "kind" "CheckKind" NOT NULL DEFAULT 'attempt';

-- A text that came later than the last ledger entry was missed.
ALTER TABLE "TwilioAccount" ADD COLUMN "fetchedUpTo" TIMESTAMPTZ(3);
UPDATE "TwilioAccount" account SET "fetchedUpTo" = coalesce(
  (SELECT at FROM "LedgerEntry" WHERE "shopId" = account."shopId" ORDER BY sequence DESC LIMIT 1),
  now());
ALTER TABLE "TwilioAccount" ALTER COLUMN "fetchedUpTo" SET NOT NULL;

ALTER TABLE "Shop" ADD COLUMN "invoiceNumbersInDoubt" BOOLEAN NOT NULL DEFAULT false;
