-- CreateEnum
CREATE TYPE "InspectionRating" AS ENUM ('good', 'watch', 'urgent');

-- CreateEnum
CREATE TYPE "PaymentMethod" AS ENUM ('cash', 'card', 'check');

-- CreateEnum
CREATE TYPE "ReturnKind" AS ENUM ('part', 'core');

-- CreateEnum
CREATE TYPE "PartsPricing" AS ENUM ('markup', 'margin', 'simple_tiers', 'compound_tiers');

-- CreateEnum
CREATE TYPE "InvoiceRequirement" AS ENUM ('part_condition', 'registration_number', 'plate_or_vin', 'odometer');

-- AlterEnum
ALTER TYPE "ConsentChannel" ADD VALUE 'assistant';

-- AlterEnum
ALTER TYPE "LineKind" ADD VALUE 'core';

-- AlterEnum
-- This migration adds more than one value to an enum.
-- With PostgreSQL versions 11 and earlier, this is not possible
-- in a single migration. This can be worked around by creating
-- multiple migrations, each migration adding only one value to
-- the enum.


ALTER TYPE "PurchaseOrderStatus" ADD VALUE 'partly_received';
ALTER TYPE "PurchaseOrderStatus" ADD VALUE 'received';

-- AlterEnum
ALTER TYPE "WorkOrderStage" ADD VALUE 'invoiced';

-- AlterTable
ALTER TABLE "Appointment" ADD COLUMN     "remindAt" TIMESTAMPTZ(3);

-- AlterTable
ALTER TABLE "Part" ADD COLUMN     "coreChargeCents" INTEGER NOT NULL DEFAULT 0,
ADD COLUMN     "reorderPoint" DECIMAL(12,3),
ADD COLUMN     "reorderQuantity" DECIMAL(12,3);

-- AlterTable
ALTER TABLE "PurchaseOrder" ALTER COLUMN "workOrderId" DROP NOT NULL;

-- AlterTable
ALTER TABLE "PurchaseOrderLine" ADD COLUMN     "backOrderedUntil" TEXT,
ADD COLUMN     "coreChargeCents" INTEGER NOT NULL DEFAULT 0,
ADD COLUMN     "partId" UUID,
ADD COLUMN     "receivedQuantity" DECIMAL(12,3) NOT NULL DEFAULT 0;

-- AlterTable
ALTER TABLE "Shop" ADD COLUMN     "closedDays" TEXT[] DEFAULT ARRAY[]::TEXT[],
ADD COLUMN     "firstInvoiceNumber" INTEGER NOT NULL DEFAULT 5001,
ADD COLUMN     "invoiceFooter" TEXT,
ADD COLUMN     "invoiceRequirements" "InvoiceRequirement"[] DEFAULT ARRAY[]::"InvoiceRequirement"[],
ADD COLUMN     "laborCostCents" INTEGER,
ADD COLUMN     "laborRates" JSONB NOT NULL DEFAULT '[]',
ADD COLUMN     "partsMarginPercent" DECIMAL(8,4) NOT NULL DEFAULT 0,
ADD COLUMN     "partsPricing" "PartsPricing" NOT NULL DEFAULT 'markup',
ADD COLUMN     "partsTiers" JSONB NOT NULL DEFAULT '[]',
ADD COLUMN     "regionalProfile" TEXT,
ADD COLUMN     "registrationNumber" TEXT,
ADD COLUMN     "reminderHours" INTEGER DEFAULT 24,
ADD COLUMN     "taxAllWithParts" BOOLEAN NOT NULL DEFAULT false,
ADD COLUMN     "toleranceBeforeTax" BOOLEAN NOT NULL DEFAULT false,
ADD COLUMN     "toleranceCapCents" INTEGER,
ADD COLUMN     "toleranceMinimumCents" INTEGER NOT NULL DEFAULT 0,
ADD COLUMN     "tolerancePercent" DECIMAL(8,4) NOT NULL DEFAULT 0,
ADD COLUMN     "vinLookup" BOOLEAN NOT NULL DEFAULT false;

-- AlterTable
ALTER TABLE "StockMovement" ADD COLUMN     "reference" TEXT;

-- AlterTable
ALTER TABLE "WorkOrder" ADD COLUMN     "odometer" INTEGER;

-- CreateTable
CREATE TABLE "OdometerReading" (
    "id" UUID NOT NULL,
    "shopId" UUID NOT NULL DEFAULT (current_setting('app.shop_id'::text))::uuid,
    "assetId" UUID NOT NULL,
    "reading" INTEGER NOT NULL,
    "wentBackwards" BOOLEAN NOT NULL,
    "createdAt" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "OdometerReading_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "InspectionTemplate" (
    "id" UUID NOT NULL,
    "shopId" UUID NOT NULL DEFAULT (current_setting('app.shop_id'::text))::uuid,
    "name" TEXT NOT NULL,
    "items" JSONB NOT NULL,

    CONSTRAINT "InspectionTemplate_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "InspectionItem" (
    "id" UUID NOT NULL,
    "shopId" UUID NOT NULL DEFAULT (current_setting('app.shop_id'::text))::uuid,
    "workOrderId" UUID NOT NULL,
    "position" INTEGER NOT NULL,
    "name" TEXT NOT NULL,
    "rating" "InspectionRating",
    "measurement" TEXT,
    "unit" TEXT,
    "note" TEXT,
    "watchAt" DOUBLE PRECISION,
    "urgentAt" DOUBLE PRECISION,
    "jobKey" UUID,

    CONSTRAINT "InspectionItem_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Photo" (
    "id" UUID NOT NULL,
    "shopId" UUID NOT NULL DEFAULT (current_setting('app.shop_id'::text))::uuid,
    "itemId" UUID NOT NULL,
    "jpeg" BYTEA NOT NULL,
    "createdAt" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "Photo_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "SavedJob" (
    "id" UUID NOT NULL,
    "shopId" UUID NOT NULL DEFAULT (current_setting('app.shop_id'::text))::uuid,
    "name" TEXT NOT NULL,
    "lines" JSONB NOT NULL,

    CONSTRAINT "SavedJob_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "TimeEntry" (
    "id" UUID NOT NULL,
    "shopId" UUID NOT NULL DEFAULT (current_setting('app.shop_id'::text))::uuid,
    "workOrderId" UUID NOT NULL,
    "staffId" UUID NOT NULL,
    "jobKey" UUID,
    "jobName" TEXT,
    "startedAt" TIMESTAMPTZ(3) NOT NULL,
    "stoppedAt" TIMESTAMPTZ(3),
    "correctedBy" TEXT,

    CONSTRAINT "TimeEntry_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Invoice" (
    "id" UUID NOT NULL,
    "shopId" UUID NOT NULL DEFAULT (current_setting('app.shop_id'::text))::uuid,
    "number" TEXT NOT NULL,
    "workOrderId" UUID NOT NULL,
    "content" JSONB NOT NULL,
    "partsCents" INTEGER NOT NULL,
    "laborCents" INTEGER NOT NULL,
    "subletCents" INTEGER NOT NULL,
    "discountCents" INTEGER NOT NULL,
    "subtotalCents" INTEGER NOT NULL,
    "shippingCents" INTEGER NOT NULL,
    "suppliesCents" INTEGER NOT NULL,
    "feesCents" INTEGER NOT NULL,
    "taxCents" INTEGER NOT NULL,
    "totalCents" INTEGER NOT NULL,
    "costCents" INTEGER NOT NULL,
    "laborHours" DECIMAL(12,3) NOT NULL,
    "depositCents" INTEGER NOT NULL,
    "issuedBy" TEXT NOT NULL,
    "issuedAt" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "Invoice_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "InvoiceVoiding" (
    "shopId" UUID NOT NULL DEFAULT (current_setting('app.shop_id'::text))::uuid,
    "invoiceId" UUID NOT NULL,
    "reason" TEXT NOT NULL,
    "paidCents" INTEGER NOT NULL,
    "voidedBy" TEXT NOT NULL,
    "voidedAt" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "InvoiceVoiding_pkey" PRIMARY KEY ("shopId","invoiceId")
);

-- CreateTable
CREATE TABLE "Payment" (
    "id" UUID NOT NULL,
    "shopId" UUID NOT NULL DEFAULT (current_setting('app.shop_id'::text))::uuid,
    "workOrderId" UUID NOT NULL,
    "invoiceId" UUID,
    "method" "PaymentMethod" NOT NULL,
    "amountCents" INTEGER NOT NULL,
    "reference" TEXT,
    "takenBy" TEXT NOT NULL,
    "createdAt" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "Payment_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "DayClose" (
    "id" UUID NOT NULL,
    "shopId" UUID NOT NULL DEFAULT (current_setting('app.shop_id'::text))::uuid,
    "date" TEXT NOT NULL,
    "expectedCashCents" INTEGER NOT NULL,
    "countedCashCents" INTEGER,
    "paymentCount" INTEGER NOT NULL,
    "closedBy" TEXT NOT NULL,
    "closedAt" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "DayClose_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "StockReservation" (
    "shopId" UUID NOT NULL DEFAULT (current_setting('app.shop_id'::text))::uuid,
    "lineKey" UUID NOT NULL,
    "workOrderId" UUID NOT NULL,
    "partId" UUID NOT NULL,
    "quantity" DECIMAL(12,3) NOT NULL,

    CONSTRAINT "StockReservation_pkey" PRIMARY KEY ("lineKey")
);

-- CreateTable
CREATE TABLE "SupplierReturn" (
    "id" UUID NOT NULL,
    "shopId" UUID NOT NULL DEFAULT (current_setting('app.shop_id'::text))::uuid,
    "orderLineId" UUID NOT NULL,
    "kind" "ReturnKind" NOT NULL,
    "quantity" DECIMAL(12,3) NOT NULL,
    "reason" TEXT,
    "creditCents" INTEGER NOT NULL,
    "creditedAt" TIMESTAMPTZ(3),
    "createdAt" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "SupplierReturn_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "CalendarFeed" (
    "id" UUID NOT NULL,
    "shopId" UUID NOT NULL DEFAULT (current_setting('app.shop_id'::text))::uuid,
    "tokenHash" TEXT NOT NULL,
    "bayId" UUID,
    "technicianId" UUID,
    "createdAt" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "CalendarFeed_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "JobCompletion" (
    "shopId" UUID NOT NULL DEFAULT (current_setting('app.shop_id'::text))::uuid,
    "workOrderId" UUID NOT NULL,
    "jobKey" UUID NOT NULL,
    "completedBy" TEXT NOT NULL,
    "createdAt" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "JobCompletion_pkey" PRIMARY KEY ("workOrderId","jobKey")
);

-- CreateIndex
CREATE INDEX "OdometerReading_shopId_assetId_idx" ON "OdometerReading"("shopId", "assetId");

-- CreateIndex
CREATE UNIQUE INDEX "InspectionTemplate_shopId_name_key" ON "InspectionTemplate"("shopId", "name");

-- CreateIndex
CREATE INDEX "InspectionItem_shopId_workOrderId_idx" ON "InspectionItem"("shopId", "workOrderId");

-- CreateIndex
CREATE UNIQUE INDEX "InspectionItem_shopId_id_key" ON "InspectionItem"("shopId", "id");

-- CreateIndex
CREATE INDEX "Photo_shopId_itemId_idx" ON "Photo"("shopId", "itemId");

-- CreateIndex
CREATE UNIQUE INDEX "SavedJob_shopId_name_key" ON "SavedJob"("shopId", "name");

-- CreateIndex
CREATE INDEX "TimeEntry_shopId_workOrderId_idx" ON "TimeEntry"("shopId", "workOrderId");

-- CreateIndex
CREATE INDEX "TimeEntry_shopId_staffId_stoppedAt_idx" ON "TimeEntry"("shopId", "staffId", "stoppedAt");

-- CreateIndex
CREATE INDEX "Invoice_shopId_workOrderId_idx" ON "Invoice"("shopId", "workOrderId");

-- CreateIndex
CREATE INDEX "Invoice_shopId_issuedAt_idx" ON "Invoice"("shopId", "issuedAt");

-- CreateIndex
CREATE UNIQUE INDEX "Invoice_shopId_id_key" ON "Invoice"("shopId", "id");

-- CreateIndex
CREATE UNIQUE INDEX "Invoice_shopId_number_key" ON "Invoice"("shopId", "number");

-- CreateIndex
CREATE INDEX "InvoiceVoiding_shopId_voidedAt_idx" ON "InvoiceVoiding"("shopId", "voidedAt");

-- CreateIndex
CREATE INDEX "Payment_shopId_workOrderId_idx" ON "Payment"("shopId", "workOrderId");

-- CreateIndex
CREATE INDEX "Payment_shopId_createdAt_idx" ON "Payment"("shopId", "createdAt");

-- CreateIndex
CREATE INDEX "DayClose_shopId_date_idx" ON "DayClose"("shopId", "date");

-- CreateIndex
CREATE INDEX "StockReservation_shopId_partId_idx" ON "StockReservation"("shopId", "partId");

-- CreateIndex
CREATE INDEX "StockReservation_shopId_workOrderId_idx" ON "StockReservation"("shopId", "workOrderId");

-- CreateIndex
CREATE INDEX "SupplierReturn_shopId_orderLineId_idx" ON "SupplierReturn"("shopId", "orderLineId");

-- CreateIndex
CREATE INDEX "SupplierReturn_shopId_creditedAt_idx" ON "SupplierReturn"("shopId", "creditedAt");

-- CreateIndex
CREATE UNIQUE INDEX "CalendarFeed_tokenHash_key" ON "CalendarFeed"("tokenHash");

-- CreateIndex
CREATE INDEX "CalendarFeed_shopId_idx" ON "CalendarFeed"("shopId");

-- CreateIndex
CREATE INDEX "Appointment_remindAt_idx" ON "Appointment"("remindAt");

-- CreateIndex
CREATE INDEX "PurchaseOrderLine_shopId_partId_idx" ON "PurchaseOrderLine"("shopId", "partId");

-- CreateIndex
CREATE UNIQUE INDEX "PurchaseOrderLine_shopId_id_key" ON "PurchaseOrderLine"("shopId", "id");

-- AddForeignKey
ALTER TABLE "OdometerReading" ADD CONSTRAINT "OdometerReading_shopId_assetId_fkey" FOREIGN KEY ("shopId", "assetId") REFERENCES "Asset"("shopId", "id") ON DELETE NO ACTION ON UPDATE NO ACTION;

-- AddForeignKey
ALTER TABLE "InspectionItem" ADD CONSTRAINT "InspectionItem_shopId_workOrderId_fkey" FOREIGN KEY ("shopId", "workOrderId") REFERENCES "WorkOrder"("shopId", "id") ON DELETE NO ACTION ON UPDATE NO ACTION;

-- AddForeignKey
ALTER TABLE "Photo" ADD CONSTRAINT "Photo_shopId_itemId_fkey" FOREIGN KEY ("shopId", "itemId") REFERENCES "InspectionItem"("shopId", "id") ON DELETE NO ACTION ON UPDATE NO ACTION;

-- AddForeignKey
ALTER TABLE "TimeEntry" ADD CONSTRAINT "TimeEntry_shopId_workOrderId_fkey" FOREIGN KEY ("shopId", "workOrderId") REFERENCES "WorkOrder"("shopId", "id") ON DELETE NO ACTION ON UPDATE NO ACTION;

-- AddForeignKey
ALTER TABLE "TimeEntry" ADD CONSTRAINT "TimeEntry_shopId_staffId_fkey" FOREIGN KEY ("shopId", "staffId") REFERENCES "StaffMember"("shopId", "id") ON DELETE NO ACTION ON UPDATE NO ACTION;

-- AddForeignKey
ALTER TABLE "Invoice" ADD CONSTRAINT "Invoice_shopId_workOrderId_fkey" FOREIGN KEY ("shopId", "workOrderId") REFERENCES "WorkOrder"("shopId", "id") ON DELETE NO ACTION ON UPDATE NO ACTION;

-- AddForeignKey
ALTER TABLE "InvoiceVoiding" ADD CONSTRAINT "InvoiceVoiding_shopId_invoiceId_fkey" FOREIGN KEY ("shopId", "invoiceId") REFERENCES "Invoice"("shopId", "id") ON DELETE NO ACTION ON UPDATE NO ACTION;

-- AddForeignKey
ALTER TABLE "Payment" ADD CONSTRAINT "Payment_shopId_workOrderId_fkey" FOREIGN KEY ("shopId", "workOrderId") REFERENCES "WorkOrder"("shopId", "id") ON DELETE NO ACTION ON UPDATE NO ACTION;

-- AddForeignKey
ALTER TABLE "Payment" ADD CONSTRAINT "Payment_shopId_invoiceId_fkey" FOREIGN KEY ("shopId", "invoiceId") REFERENCES "Invoice"("shopId", "id") ON DELETE NO ACTION ON UPDATE NO ACTION;

-- AddForeignKey
ALTER TABLE "StockReservation" ADD CONSTRAINT "StockReservation_shopId_workOrderId_fkey" FOREIGN KEY ("shopId", "workOrderId") REFERENCES "WorkOrder"("shopId", "id") ON DELETE NO ACTION ON UPDATE NO ACTION;

-- AddForeignKey
ALTER TABLE "StockReservation" ADD CONSTRAINT "StockReservation_shopId_partId_fkey" FOREIGN KEY ("shopId", "partId") REFERENCES "Part"("shopId", "id") ON DELETE NO ACTION ON UPDATE NO ACTION;

-- AddForeignKey
ALTER TABLE "PurchaseOrderLine" ADD CONSTRAINT "PurchaseOrderLine_shopId_partId_fkey" FOREIGN KEY ("shopId", "partId") REFERENCES "Part"("shopId", "id") ON DELETE NO ACTION ON UPDATE NO ACTION;

-- AddForeignKey
ALTER TABLE "SupplierReturn" ADD CONSTRAINT "SupplierReturn_shopId_orderLineId_fkey" FOREIGN KEY ("shopId", "orderLineId") REFERENCES "PurchaseOrderLine"("shopId", "id") ON DELETE NO ACTION ON UPDATE NO ACTION;

-- AddForeignKey
ALTER TABLE "CalendarFeed" ADD CONSTRAINT "CalendarFeed_shopId_bayId_fkey" FOREIGN KEY ("shopId", "bayId") REFERENCES "Bay"("shopId", "id") ON DELETE NO ACTION ON UPDATE NO ACTION;

-- AddForeignKey
ALTER TABLE "CalendarFeed" ADD CONSTRAINT "CalendarFeed_shopId_technicianId_fkey" FOREIGN KEY ("shopId", "technicianId") REFERENCES "StaffMember"("shopId", "id") ON DELETE NO ACTION ON UPDATE NO ACTION;

-- AddForeignKey
ALTER TABLE "JobCompletion" ADD CONSTRAINT "JobCompletion_shopId_workOrderId_fkey" FOREIGN KEY ("shopId", "workOrderId") REFERENCES "WorkOrder"("shopId", "id") ON DELETE NO ACTION ON UPDATE NO ACTION;

SELECT scope_to_shop(name) FROM unnest(ARRAY[
  'CalendarFeed', 'InspectionItem', 'InspectionTemplate', 'JobCompletion', 'Photo', 'SavedJob',
  'StockReservation', 'SupplierReturn', 'TimeEntry'
]) AS name;

-- Records that are appended and never changed.
SELECT scope_to_shop(name, 'SELECT, INSERT') FROM unnest(ARRAY[
  'DayClose', 'Invoice', 'InvoiceVoiding', 'OdometerReading', 'Payment'
]) AS name;

ALTER TABLE "TimeEntry"
  ADD CONSTRAINT clock_runs_forward CHECK ("stoppedAt" >= "startedAt"),
  ADD CONSTRAINT one_running_clock EXCLUDE ("staffId" WITH =) WHERE ("stoppedAt" IS NULL);
ALTER TABLE "StockReservation" ADD CONSTRAINT reservation_is_positive CHECK (quantity > 0);
ALTER TABLE "SupplierReturn" ADD CONSTRAINT return_is_positive CHECK (quantity > 0);
ALTER TABLE "PurchaseOrderLine" ADD CONSTRAINT no_more_than_ordered
  CHECK ("receivedQuantity" BETWEEN 0 AND quantity);
ALTER TABLE "Payment" ADD CONSTRAINT payment_has_an_amount CHECK ("amountCents" <> 0);
ALTER TABLE "Invoice" ADD CONSTRAINT invoice_adds_up
  CHECK ("totalCents" = "partsCents" + "laborCents" + "subletCents" - "discountCents" + "feesCents" + "taxCents");
ALTER TABLE "CalendarFeed" ADD CONSTRAINT feed_has_one_subject
  CHECK (num_nonnulls("bayId", "technicianId") = 1);

-- A decision on other content replaces this content's, so swapping a part back revives nothing.
CREATE OR REPLACE VIEW "LiveConsent" WITH (security_invoker = true) AS
SELECT estimate."workOrderId", job.key AS "jobKey", consent.state
FROM "Estimate" estimate
JOIN "EstimateJob" job ON job."estimateId" = estimate.id
CROSS JOIN LATERAL (
  SELECT state, "expiresAt", "contentHash" FROM "JobConsent"
  WHERE "workOrderId" = estimate."workOrderId" AND "jobKey" = job.key
    AND ("contentHash" = job."contentHash" OR state <> 'pending')
  ORDER BY sequence DESC LIMIT 1
) consent
WHERE consent."contentHash" = job."contentHash"
  AND consent."expiresAt" > current_setting('app.now')::timestamptz
  AND estimate.revision = (SELECT max(revision) FROM "Estimate" WHERE "workOrderId" = estimate."workOrderId");

-- Statuses are compared as text, since an enumeration's new values can't be used where they are added.
CREATE OR REPLACE VIEW "WorkOrderProgress" WITH (security_invoker = true) AS
SELECT w.id AS "workOrderId", (CASE
  WHEN w.stage <> 'open' THEN w.stage::text
  WHEN EXISTS (SELECT FROM "Appointment" WHERE "workOrderId" = w.id AND status = 'booked') THEN 'scheduled'
  WHEN EXISTS (
    SELECT FROM "PurchaseOrder"
    WHERE "workOrderId" = w.id AND status::text IN ('placed', 'partly_received', 'received')
  ) THEN 'parts_ordered'
  WHEN EXISTS (SELECT FROM "LiveConsent" WHERE "workOrderId" = w.id AND state = 'approved') THEN 'approved'
  WHEN EXISTS (SELECT FROM "LiveConsent" WHERE "workOrderId" = w.id AND state = 'pending') THEN 'awaiting_approval'
  WHEN EXISTS (SELECT FROM "Estimate" WHERE "workOrderId" = w.id) THEN 'estimating'
  WHEN EXISTS (SELECT FROM "Finding" WHERE "workOrderId" = w.id) THEN 'diagnosis'
  ELSE 'intake'
END)::"WorkOrderStatus" AS status
FROM "WorkOrder" w;
