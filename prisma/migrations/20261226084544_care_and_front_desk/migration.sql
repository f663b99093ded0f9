-- CreateEnum
CREATE TYPE "RequestKind" AS ENUM ('service', 'roadside', 'insurance_claim', 'customization', 'care_case');

-- CreateEnum
CREATE TYPE "RequestStatus" AS ENUM ('open', 'acknowledged', 'scheduled', 'dispatched', 'submitted', 'quoted', 'approved', 'rejected', 'resolved', 'cancelled');

-- CreateEnum
CREATE TYPE "Urgency" AS ENUM ('normal', 'urgent');

-- CreateEnum
CREATE TYPE "LeadStage" AS ENUM ('new', 'contacted', 'test_ride', 'negotiating', 'won', 'lost');

-- AlterTable
ALTER TABLE "Asset" ADD COLUMN     "purchasedOn" TEXT;

-- AlterTable
ALTER TABLE "Shop" ADD COLUMN     "briefingHour" INTEGER,
ADD COLUMN     "customerOrderCapCents" INTEGER NOT NULL DEFAULT 15000,
ADD COLUMN     "customerToolsets" TEXT[] DEFAULT ARRAY['repairs']::TEXT[],
ADD COLUMN     "overdueAfterHours" INTEGER NOT NULL DEFAULT 48,
ADD COLUMN     "repeatWindowHours" INTEGER NOT NULL DEFAULT 2,
ADD COLUMN     "runningCost" JSONB,
ADD COLUMN     "serviceCategories" TEXT[] DEFAULT ARRAY['mechanical', 'electrical', 'other']::TEXT[],
ADD COLUMN     "serviceSlotMinutes" INTEGER NOT NULL DEFAULT 60,
ADD COLUMN     "warrantyTerms" JSONB NOT NULL DEFAULT '[]';

-- CreateTable
CREATE TABLE "ServiceRequest" (
    "id" UUID NOT NULL,
    "shopId" UUID NOT NULL DEFAULT (current_setting('app.shop_id'::text))::uuid,
    "reference" TEXT NOT NULL,
    "kind" "RequestKind" NOT NULL,
    "status" "RequestStatus" NOT NULL DEFAULT 'open',
    "urgency" "Urgency" NOT NULL,
    "customerId" UUID NOT NULL,
    "assetId" UUID,
    "workOrderId" UUID,
    "category" TEXT,
    "reports" TEXT[],
    "location" TEXT,
    "hazard" TEXT,
    "update" TEXT,
    "createdAt" TIMESTAMPTZ(3) NOT NULL,
    "lastReportedAt" TIMESTAMPTZ(3) NOT NULL,
    "closedAt" TIMESTAMPTZ(3),

    CONSTRAINT "ServiceRequest_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "MaintenanceRule" (
    "id" UUID NOT NULL,
    "shopId" UUID NOT NULL DEFAULT (current_setting('app.shop_id'::text))::uuid,
    "assetType" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "everyDays" INTEGER,
    "everyDistance" INTEGER,

    CONSTRAINT "MaintenanceRule_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "MaintenanceRecord" (
    "id" UUID NOT NULL,
    "shopId" UUID NOT NULL DEFAULT (current_setting('app.shop_id'::text))::uuid,
    "assetId" UUID NOT NULL,
    "name" TEXT NOT NULL,
    "odometer" INTEGER,
    "doneAt" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "MaintenanceRecord_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "BriefingEmail" (
    "shopId" UUID NOT NULL DEFAULT (current_setting('app.shop_id'::text))::uuid,
    "date" TEXT NOT NULL,

    CONSTRAINT "BriefingEmail_pkey" PRIMARY KEY ("shopId","date")
);

-- CreateTable
CREATE TABLE "Product" (
    "id" UUID NOT NULL,
    "shopId" UUID NOT NULL DEFAULT (current_setting('app.shop_id'::text))::uuid,
    "name" TEXT NOT NULL,
    "description" TEXT,
    "active" BOOLEAN NOT NULL DEFAULT true,

    CONSTRAINT "Product_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Variant" (
    "id" UUID NOT NULL,
    "shopId" UUID NOT NULL DEFAULT (current_setting('app.shop_id'::text))::uuid,
    "productId" UUID NOT NULL,
    "name" TEXT NOT NULL,
    "priceCents" INTEGER NOT NULL,
    "specs" JSONB NOT NULL,
    "inShowroom" INTEGER NOT NULL DEFAULT 0,
    "leadDays" INTEGER,
    "active" BOOLEAN NOT NULL DEFAULT true,

    CONSTRAINT "Variant_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "FaqEntry" (
    "id" UUID NOT NULL,
    "shopId" UUID NOT NULL DEFAULT (current_setting('app.shop_id'::text))::uuid,
    "question" TEXT NOT NULL,
    "answer" TEXT NOT NULL,

    CONSTRAINT "FaqEntry_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Lead" (
    "id" UUID NOT NULL,
    "shopId" UUID NOT NULL DEFAULT (current_setting('app.shop_id'::text))::uuid,
    "phone" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "email" TEXT,
    "stage" "LeadStage" NOT NULL DEFAULT 'new',
    "createdAt" TIMESTAMPTZ(3) NOT NULL,
    "lastActivityAt" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "Lead_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "LeadNote" (
    "id" UUID NOT NULL,
    "shopId" UUID NOT NULL DEFAULT (current_setting('app.shop_id'::text))::uuid,
    "leadId" UUID NOT NULL,
    "text" TEXT NOT NULL,
    "authorName" TEXT NOT NULL,
    "createdAt" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "LeadNote_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "TestRide" (
    "id" UUID NOT NULL,
    "shopId" UUID NOT NULL DEFAULT (current_setting('app.shop_id'::text))::uuid,
    "leadId" UUID NOT NULL,
    "variantId" UUID NOT NULL,
    "start" TIMESTAMPTZ(3) NOT NULL,
    "end" TIMESTAMPTZ(3) NOT NULL,
    "cancelled" BOOLEAN NOT NULL DEFAULT false,

    CONSTRAINT "TestRide_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "ShowroomSale" (
    "id" UUID NOT NULL,
    "shopId" UUID NOT NULL DEFAULT (current_setting('app.shop_id'::text))::uuid,
    "leadId" UUID NOT NULL,
    "variantId" UUID NOT NULL,
    "amountCents" INTEGER NOT NULL,
    "soldBy" TEXT NOT NULL,
    "soldAt" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "ShowroomSale_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "ProcedureVersion" (
    "shopId" UUID NOT NULL DEFAULT (current_setting('app.shop_id'::text))::uuid,
    "key" TEXT NOT NULL,
    "version" INTEGER NOT NULL,
    "definition" JSONB NOT NULL,
    "active" BOOLEAN NOT NULL,
    "createdAt" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "ProcedureVersion_pkey" PRIMARY KEY ("shopId","key","version")
);

-- CreateTable
CREATE TABLE "RepairCase" (
    "id" UUID NOT NULL,
    "shopId" UUID NOT NULL DEFAULT (current_setting('app.shop_id'::text))::uuid,
    "customerId" UUID NOT NULL,
    "assetId" UUID,
    "requestId" UUID,
    "symptom" TEXT NOT NULL,
    "procedure" JSONB,
    "position" TEXT,
    "results" JSONB NOT NULL DEFAULT '[]',
    "hazard" TEXT,
    "createdAt" TIMESTAMPTZ(3) NOT NULL,
    "touchedAt" TIMESTAMPTZ(3) NOT NULL,
    "resolvedAt" TIMESTAMPTZ(3),

    CONSTRAINT "RepairCase_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "CustomerPartOrder" (
    "id" UUID NOT NULL,
    "shopId" UUID NOT NULL DEFAULT (current_setting('app.shop_id'::text))::uuid,
    "workOrderId" UUID NOT NULL,
    "caseId" UUID,
    "partName" TEXT NOT NULL,
    "totalCents" INTEGER NOT NULL,
    "createdAt" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "CustomerPartOrder_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "FollowUp" (
    "id" UUID NOT NULL,
    "shopId" UUID NOT NULL DEFAULT (current_setting('app.shop_id'::text))::uuid,
    "customerId" UUID NOT NULL,
    "caseId" UUID,
    "note" TEXT NOT NULL,
    "dueOn" TEXT NOT NULL,
    "remindAt" TIMESTAMPTZ(3),

    CONSTRAINT "FollowUp_pkey" PRIMARY KEY ("id")
);

-- CreateIndex
CREATE INDEX "ServiceRequest_shopId_closedAt_idx" ON "ServiceRequest"("shopId", "closedAt");

-- CreateIndex
CREATE INDEX "ServiceRequest_shopId_customerId_idx" ON "ServiceRequest"("shopId", "customerId");

-- CreateIndex
CREATE INDEX "ServiceRequest_shopId_kind_createdAt_idx" ON "ServiceRequest"("shopId", "kind", "createdAt");

-- CreateIndex
CREATE UNIQUE INDEX "ServiceRequest_shopId_id_key" ON "ServiceRequest"("shopId", "id");

-- CreateIndex
CREATE UNIQUE INDEX "ServiceRequest_shopId_reference_key" ON "ServiceRequest"("shopId", "reference");

-- CreateIndex
CREATE UNIQUE INDEX "MaintenanceRule_shopId_assetType_name_key" ON "MaintenanceRule"("shopId", "assetType", "name");

-- CreateIndex
CREATE INDEX "MaintenanceRecord_shopId_assetId_idx" ON "MaintenanceRecord"("shopId", "assetId");

-- CreateIndex
CREATE UNIQUE INDEX "Product_shopId_id_key" ON "Product"("shopId", "id");

-- CreateIndex
CREATE UNIQUE INDEX "Product_shopId_name_key" ON "Product"("shopId", "name");

-- CreateIndex
CREATE UNIQUE INDEX "Variant_shopId_id_key" ON "Variant"("shopId", "id");

-- CreateIndex
CREATE UNIQUE INDEX "Variant_productId_name_key" ON "Variant"("productId", "name");

-- CreateIndex
CREATE INDEX "FaqEntry_shopId_idx" ON "FaqEntry"("shopId");

-- CreateIndex
CREATE INDEX "Lead_shopId_stage_lastActivityAt_idx" ON "Lead"("shopId", "stage", "lastActivityAt");

-- CreateIndex
CREATE UNIQUE INDEX "Lead_shopId_id_key" ON "Lead"("shopId", "id");

-- CreateIndex
CREATE UNIQUE INDEX "Lead_shopId_phone_key" ON "Lead"("shopId", "phone");

-- CreateIndex
CREATE INDEX "LeadNote_shopId_leadId_idx" ON "LeadNote"("shopId", "leadId");

-- CreateIndex
CREATE INDEX "TestRide_shopId_start_idx" ON "TestRide"("shopId", "start");

-- CreateIndex
CREATE INDEX "TestRide_shopId_leadId_idx" ON "TestRide"("shopId", "leadId");

-- CreateIndex
CREATE INDEX "ShowroomSale_shopId_soldAt_idx" ON "ShowroomSale"("shopId", "soldAt");

-- CreateIndex
CREATE INDEX "RepairCase_shopId_customerId_idx" ON "RepairCase"("shopId", "customerId");

-- CreateIndex
CREATE UNIQUE INDEX "RepairCase_shopId_id_key" ON "RepairCase"("shopId", "id");

-- CreateIndex
CREATE INDEX "CustomerPartOrder_shopId_workOrderId_idx" ON "CustomerPartOrder"("shopId", "workOrderId");

-- CreateIndex
CREATE INDEX "CustomerPartOrder_shopId_caseId_idx" ON "CustomerPartOrder"("shopId", "caseId");

-- CreateIndex
CREATE INDEX "FollowUp_shopId_customerId_dueOn_idx" ON "FollowUp"("shopId", "customerId", "dueOn");

-- CreateIndex
CREATE INDEX "FollowUp_remindAt_idx" ON "FollowUp"("remindAt");

-- AddForeignKey
ALTER TABLE "ServiceRequest" ADD CONSTRAINT "ServiceRequest_shopId_customerId_fkey" FOREIGN KEY ("shopId", "customerId") REFERENCES "Customer"("shopId", "id") ON DELETE NO ACTION ON UPDATE NO ACTION;

-- AddForeignKey
ALTER TABLE "ServiceRequest" ADD CONSTRAINT "ServiceRequest_shopId_assetId_fkey" FOREIGN KEY ("shopId", "assetId") REFERENCES "Asset"("shopId", "id") ON DELETE NO ACTION ON UPDATE NO ACTION;

-- AddForeignKey
ALTER TABLE "ServiceRequest" ADD CONSTRAINT "ServiceRequest_shopId_workOrderId_fkey" FOREIGN KEY ("shopId", "workOrderId") REFERENCES "WorkOrder"("shopId", "id") ON DELETE NO ACTION ON UPDATE NO ACTION;

-- AddForeignKey
ALTER TABLE "MaintenanceRecord" ADD CONSTRAINT "MaintenanceRecord_shopId_assetId_fkey" FOREIGN KEY ("shopId", "assetId") REFERENCES "Asset"("shopId", "id") ON DELETE NO ACTION ON UPDATE NO ACTION;

-- AddForeignKey
ALTER TABLE "Variant" ADD CONSTRAINT "Variant_shopId_productId_fkey" FOREIGN KEY ("shopId", "productId") REFERENCES "Product"("shopId", "id") ON DELETE NO ACTION ON UPDATE NO ACTION;

-- AddForeignKey
ALTER TABLE "LeadNote" ADD CONSTRAINT "LeadNote_shopId_leadId_fkey" FOREIGN KEY ("shopId", "leadId") REFERENCES "Lead"("shopId", "id") ON DELETE NO ACTION ON UPDATE NO ACTION;

-- AddForeignKey
ALTER TABLE "TestRide" ADD CONSTRAINT "TestRide_shopId_leadId_fkey" FOREIGN KEY ("shopId", "leadId") REFERENCES "Lead"("shopId", "id") ON DELETE NO ACTION ON UPDATE NO ACTION;

-- AddForeignKey
ALTER TABLE "TestRide" ADD CONSTRAINT "TestRide_shopId_variantId_fkey" FOREIGN KEY ("shopId", "variantId") REFERENCES "Variant"("shopId", "id") ON DELETE NO ACTION ON UPDATE NO ACTION;

-- AddForeignKey
ALTER TABLE "ShowroomSale" ADD CONSTRAINT "ShowroomSale_shopId_leadId_fkey" FOREIGN KEY ("shopId", "leadId") REFERENCES "Lead"("shopId", "id") ON DELETE NO ACTION ON UPDATE NO ACTION;

-- AddForeignKey
ALTER TABLE "ShowroomSale" ADD CONSTRAINT "ShowroomSale_shopId_variantId_fkey" FOREIGN KEY ("shopId", "variantId") REFERENCES "Variant"("shopId", "id") ON DELETE NO ACTION ON UPDATE NO ACTION;

-- AddForeignKey
ALTER TABLE "RepairCase" ADD CONSTRAINT "RepairCase_shopId_customerId_fkey" FOREIGN KEY ("shopId", "customerId") REFERENCES "Customer"("shopId", "id") ON DELETE NO ACTION ON UPDATE NO ACTION;

-- AddForeignKey
ALTER TABLE "RepairCase" ADD CONSTRAINT "RepairCase_shopId_assetId_fkey" FOREIGN KEY ("shopId", "assetId") REFERENCES "Asset"("shopId", "id") ON DELETE NO ACTION ON UPDATE NO ACTION;

-- AddForeignKey
ALTER TABLE "RepairCase" ADD CONSTRAINT "RepairCase_shopId_requestId_fkey" FOREIGN KEY ("shopId", "requestId") REFERENCES "ServiceRequest"("shopId", "id") ON DELETE NO ACTION ON UPDATE NO ACTION;

-- AddForeignKey
ALTER TABLE "CustomerPartOrder" ADD CONSTRAINT "CustomerPartOrder_shopId_workOrderId_fkey" FOREIGN KEY ("shopId", "workOrderId") REFERENCES "WorkOrder"("shopId", "id") ON DELETE NO ACTION ON UPDATE NO ACTION;

-- AddForeignKey
ALTER TABLE "CustomerPartOrder" ADD CONSTRAINT "CustomerPartOrder_shopId_caseId_fkey" FOREIGN KEY ("shopId", "caseId") REFERENCES "RepairCase"("shopId", "id") ON DELETE NO ACTION ON UPDATE NO ACTION;

-- AddForeignKey
ALTER TABLE "FollowUp" ADD CONSTRAINT "FollowUp_shopId_customerId_fkey" FOREIGN KEY ("shopId", "customerId") REFERENCES "Customer"("shopId", "id") ON DELETE NO ACTION ON UPDATE NO ACTION;

-- AddForeignKey
ALTER TABLE "FollowUp" ADD CONSTRAINT "FollowUp_shopId_caseId_fkey" FOREIGN KEY ("shopId", "caseId") REFERENCES "RepairCase"("shopId", "id") ON DELETE NO ACTION ON UPDATE NO ACTION;

SELECT scope_to_shop(name) FROM unnest(ARRAY[
  'ServiceRequest', 'MaintenanceRule', 'MaintenanceRecord', 'BriefingEmail', 'Product', 'Variant',
  'FaqEntry', 'Lead', 'LeadNote', 'TestRide', 'ShowroomSale', 'ProcedureVersion', 'RepairCase',
  'CustomerPartOrder', 'FollowUp'
]) AS name;

ALTER TABLE "TestRide" ADD CONSTRAINT one_ride_at_a_time
  EXCLUDE USING gist ("variantId" WITH =, tstzrange(start, "end") WITH &&) WHERE (NOT cancelled);
ALTER TABLE "Variant" ADD CONSTRAINT showroom_is_not_negative CHECK ("inShowroom" >= 0);

-- A token with no holder is a host's, for visitors.
ALTER TABLE "ApiToken"
  DROP CONSTRAINT token_has_one_holder,
  ADD CONSTRAINT token_has_one_holder CHECK (num_nonnulls("staffId", "customerId") <= 1);
