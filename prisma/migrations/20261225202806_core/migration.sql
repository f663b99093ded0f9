-- CreateEnum
CREATE TYPE "ConsentChannel" AS ENUM ('phone', 'in_person', 'sms', 'email', 'portal');

-- CreateEnum
CREATE TYPE "ConsentState" AS ENUM ('pending', 'approved', 'declined');

-- CreateEnum
CREATE TYPE "ConfirmationStatus" AS ENUM ('pending', 'awaiting_approval', 'used', 'cancelled', 'declined');

-- CreateEnum
CREATE TYPE "LineKind" AS ENUM ('part', 'labor', 'sublet', 'fee', 'discount');

-- CreateEnum
CREATE TYPE "Role" AS ENUM ('technician', 'service_advisor', 'manager', 'administrator');

-- CreateEnum
CREATE TYPE "MessageChannelKind" AS ENUM ('email', 'sms');

-- CreateEnum
CREATE TYPE "MessageStatus" AS ENUM ('queued', 'sent', 'delivered', 'failed', 'not_sent');

-- CreateEnum
CREATE TYPE "PartQuality" AS ENUM ('economy', 'standard', 'premium', 'oem');

-- CreateEnum
CREATE TYPE "PartCondition" AS ENUM ('new', 'used', 'rebuilt', 'reconditioned');

-- CreateEnum
CREATE TYPE "PurchaseOrderStatus" AS ENUM ('submitting', 'to_phone', 'unclear', 'placed', 'refused', 'cancelled');

-- CreateEnum
CREATE TYPE "AppointmentStatus" AS ENUM ('held', 'booked', 'cancelled');

-- CreateEnum
CREATE TYPE "DistanceUnit" AS ENUM ('mi', 'km');

-- CreateEnum
CREATE TYPE "Charge" AS ENUM ('parts', 'labor', 'sublet', 'fees', 'shipping', 'supplies');

-- CreateEnum
CREATE TYPE "SupplierKind" AS ENUM ('phone', 'http');

-- CreateEnum
CREATE TYPE "WorkOrderStage" AS ENUM ('open', 'in_progress', 'completed', 'cancelled');

-- CreateEnum
CREATE TYPE "WorkOrderStatus" AS ENUM ('intake', 'diagnosis', 'estimating', 'awaiting_approval', 'approved', 'parts_ordered', 'scheduled', 'in_progress', 'completed', 'invoiced', 'cancelled');

-- CreateTable
CREATE TABLE "Authorization" (
    "id" UUID NOT NULL,
    "shopId" UUID NOT NULL DEFAULT (current_setting('app.shop_id'::text))::uuid,
    "workOrderId" UUID NOT NULL,
    "estimateId" UUID NOT NULL,
    "decidedBy" TEXT NOT NULL,
    "channel" "ConsentChannel" NOT NULL,
    "contact" TEXT,
    "takenBy" TEXT,
    "approvedTotalCents" INTEGER NOT NULL,
    "createdAt" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "Authorization_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "JobConsent" (
    "sequence" SERIAL NOT NULL,
    "shopId" UUID NOT NULL DEFAULT (current_setting('app.shop_id'::text))::uuid,
    "workOrderId" UUID NOT NULL,
    "estimateId" UUID NOT NULL,
    "authorizationId" UUID,
    "jobKey" UUID NOT NULL,
    "jobName" TEXT NOT NULL,
    "contentHash" TEXT NOT NULL,
    "amountCents" INTEGER NOT NULL,
    "state" "ConsentState" NOT NULL,
    "expiresAt" TIMESTAMPTZ(3) NOT NULL,
    "createdAt" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "JobConsent_pkey" PRIMARY KEY ("sequence")
);

-- CreateTable
CREATE TABLE "Asset" (
    "id" UUID NOT NULL,
    "shopId" UUID NOT NULL DEFAULT (current_setting('app.shop_id'::text))::uuid,
    "customerId" UUID NOT NULL,
    "type" TEXT NOT NULL,
    "year" INTEGER,
    "make" TEXT,
    "model" TEXT,
    "trim" TEXT,
    "engine" TEXT,
    "color" TEXT,
    "bodyStyle" TEXT,
    "vin" TEXT,
    "plate" TEXT,
    "modelNumber" TEXT,
    "odometer" INTEGER,
    "createdAt" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "Asset_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "LedgerHead" (
    "shopId" UUID NOT NULL DEFAULT (current_setting('app.shop_id'::text))::uuid,
    "sequence" INTEGER NOT NULL,
    "hash" TEXT NOT NULL,

    CONSTRAINT "LedgerHead_pkey" PRIMARY KEY ("shopId")
);

-- CreateTable
CREATE TABLE "LedgerEntry" (
    "shopId" UUID NOT NULL DEFAULT (current_setting('app.shop_id'::text))::uuid,
    "sequence" INTEGER NOT NULL,
    "at" TIMESTAMPTZ(3) NOT NULL,
    "actor" TEXT NOT NULL,
    "action" TEXT NOT NULL,
    "payloadDigest" TEXT NOT NULL,
    "previousHash" TEXT NOT NULL,
    "hash" TEXT NOT NULL,

    CONSTRAINT "LedgerEntry_pkey" PRIMARY KEY ("shopId","sequence")
);

-- CreateTable
CREATE TABLE "LedgerPayload" (
    "shopId" UUID NOT NULL DEFAULT (current_setting('app.shop_id'::text))::uuid,
    "sequence" INTEGER NOT NULL,
    "workOrderId" UUID,
    "salt" TEXT NOT NULL,
    "content" JSONB NOT NULL,

    CONSTRAINT "LedgerPayload_pkey" PRIMARY KEY ("shopId","sequence")
);

-- CreateTable
CREATE TABLE "Confirmation" (
    "id" UUID NOT NULL,
    "shopId" UUID NOT NULL DEFAULT (current_setting('app.shop_id'::text))::uuid,
    "tokenHash" TEXT NOT NULL,
    "callerId" TEXT NOT NULL,
    "callerName" TEXT NOT NULL,
    "kind" TEXT NOT NULL,
    "plan" JSONB NOT NULL,
    "summary" TEXT NOT NULL,
    "workOrderId" UUID,
    "spendCents" INTEGER NOT NULL,
    "status" "ConfirmationStatus" NOT NULL DEFAULT 'pending',
    "outcome" JSONB,
    "expiresAt" TIMESTAMPTZ(3) NOT NULL,
    "createdAt" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "Confirmation_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Customer" (
    "id" UUID NOT NULL,
    "shopId" UUID NOT NULL DEFAULT (current_setting('app.shop_id'::text))::uuid,
    "name" TEXT NOT NULL,
    "phone" TEXT,
    "email" TEXT,
    "address" TEXT,
    "postalCode" TEXT,
    "taxExempt" BOOLEAN NOT NULL DEFAULT false,
    "createdAt" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "Customer_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Finding" (
    "id" UUID NOT NULL,
    "shopId" UUID NOT NULL DEFAULT (current_setting('app.shop_id'::text))::uuid,
    "workOrderId" UUID NOT NULL,
    "text" TEXT NOT NULL,
    "troubleCodes" TEXT[],
    "authorName" TEXT NOT NULL,
    "createdAt" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "Finding_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Estimate" (
    "id" UUID NOT NULL,
    "shopId" UUID NOT NULL DEFAULT (current_setting('app.shop_id'::text))::uuid,
    "workOrderId" UUID NOT NULL,
    "revision" INTEGER NOT NULL,
    "terms" JSONB NOT NULL,
    "authorName" TEXT NOT NULL,
    "createdAt" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "Estimate_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "EstimateJob" (
    "id" UUID NOT NULL,
    "shopId" UUID NOT NULL DEFAULT (current_setting('app.shop_id'::text))::uuid,
    "estimateId" UUID NOT NULL,
    "key" UUID NOT NULL,
    "position" INTEGER NOT NULL,
    "name" TEXT NOT NULL,
    "category" TEXT,
    "contentHash" TEXT NOT NULL,

    CONSTRAINT "EstimateJob_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "EstimateLine" (
    "id" UUID NOT NULL,
    "shopId" UUID NOT NULL DEFAULT (current_setting('app.shop_id'::text))::uuid,
    "jobId" UUID NOT NULL,
    "key" UUID NOT NULL,
    "position" INTEGER NOT NULL,
    "kind" "LineKind" NOT NULL,
    "description" TEXT NOT NULL,
    "quantity" DECIMAL(12,3) NOT NULL,
    "unitPriceCents" INTEGER NOT NULL,
    "unitCostCents" INTEGER,
    "shippingCents" INTEGER NOT NULL DEFAULT 0,
    "condition" "PartCondition",
    "partId" UUID,
    "supplierId" UUID,
    "supplierSku" TEXT,

    CONSTRAINT "EstimateLine_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Recommendation" (
    "shopId" UUID NOT NULL DEFAULT (current_setting('app.shop_id'::text))::uuid,
    "callerId" TEXT NOT NULL,
    "workOrderId" UUID NOT NULL,
    "supplierId" UUID NOT NULL,
    "supplierSku" TEXT NOT NULL,

    CONSTRAINT "Recommendation_pkey" PRIMARY KEY ("workOrderId","callerId")
);

-- CreateTable
CREATE TABLE "StaffMember" (
    "id" UUID NOT NULL,
    "shopId" UUID NOT NULL DEFAULT (current_setting('app.shop_id'::text))::uuid,
    "name" TEXT NOT NULL,
    "email" TEXT,
    "active" BOOLEAN NOT NULL DEFAULT true,

    CONSTRAINT "StaffMember_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "RoleGrant" (
    "shopId" UUID NOT NULL DEFAULT (current_setting('app.shop_id'::text))::uuid,
    "staffId" UUID NOT NULL,
    "role" "Role" NOT NULL,
    "endsAt" TIMESTAMPTZ(3),

    CONSTRAINT "RoleGrant_pkey" PRIMARY KEY ("staffId","role")
);

-- CreateTable
CREATE TABLE "SpendingLimit" (
    "shopId" UUID NOT NULL DEFAULT (current_setting('app.shop_id'::text))::uuid,
    "role" "Role" NOT NULL,
    "limitCents" INTEGER,

    CONSTRAINT "SpendingLimit_pkey" PRIMARY KEY ("shopId","role")
);

-- CreateTable
CREATE TABLE "ApiToken" (
    "id" UUID NOT NULL,
    "shopId" UUID NOT NULL DEFAULT (current_setting('app.shop_id'::text))::uuid,
    "tokenHash" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "staffId" UUID,
    "customerId" UUID,
    "lastUsedAt" TIMESTAMPTZ(3),
    "createdAt" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "ApiToken_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Message" (
    "id" UUID NOT NULL,
    "shopId" UUID NOT NULL DEFAULT (current_setting('app.shop_id'::text))::uuid,
    "customerId" UUID,
    "workOrderId" UUID,
    "channel" "MessageChannelKind",
    "address" TEXT,
    "subject" TEXT NOT NULL,
    "body" TEXT NOT NULL,
    "status" "MessageStatus" NOT NULL,
    "problem" TEXT,
    "createdAt" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "Message_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Part" (
    "id" UUID NOT NULL,
    "shopId" UUID NOT NULL DEFAULT (current_setting('app.shop_id'::text))::uuid,
    "brand" TEXT NOT NULL,
    "partNumber" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "category" TEXT NOT NULL,
    "quality" "PartQuality" NOT NULL DEFAULT 'standard',
    "condition" "PartCondition" NOT NULL DEFAULT 'new',
    "warrantyMonths" INTEGER NOT NULL DEFAULT 0,
    "costCents" INTEGER,

    CONSTRAINT "Part_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Fitment" (
    "id" UUID NOT NULL,
    "shopId" UUID NOT NULL DEFAULT (current_setting('app.shop_id'::text))::uuid,
    "partId" UUID NOT NULL,
    "yearFrom" INTEGER,
    "yearTo" INTEGER,
    "make" TEXT,
    "model" TEXT,
    "trim" TEXT,
    "engine" TEXT,
    "modelNumber" TEXT,

    CONSTRAINT "Fitment_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "LaborTime" (
    "id" UUID NOT NULL,
    "shopId" UUID NOT NULL DEFAULT (current_setting('app.shop_id'::text))::uuid,
    "category" TEXT NOT NULL,
    "make" TEXT,
    "model" TEXT,
    "hours" DECIMAL(9,3) NOT NULL,

    CONSTRAINT "LaborTime_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "StockMovement" (
    "id" UUID NOT NULL,
    "shopId" UUID NOT NULL DEFAULT (current_setting('app.shop_id'::text))::uuid,
    "partId" UUID NOT NULL,
    "quantity" DECIMAL(12,3) NOT NULL,
    "reason" TEXT NOT NULL,
    "createdAt" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "StockMovement_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "InstanceValue" (
    "name" TEXT NOT NULL,
    "value" JSONB NOT NULL,

    CONSTRAINT "InstanceValue_pkey" PRIMARY KEY ("name")
);

-- CreateTable
CREATE TABLE "IdempotencyRecord" (
    "shopId" UUID NOT NULL DEFAULT (current_setting('app.shop_id'::text))::uuid,
    "callerId" TEXT NOT NULL,
    "key" TEXT NOT NULL,
    "requestDigest" TEXT NOT NULL,
    "sealedReply" TEXT,
    "createdAt" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "IdempotencyRecord_pkey" PRIMARY KEY ("shopId","callerId","key")
);

-- CreateTable
CREATE TABLE "PurchaseOrder" (
    "id" UUID NOT NULL,
    "shopId" UUID NOT NULL DEFAULT (current_setting('app.shop_id'::text))::uuid,
    "number" TEXT NOT NULL,
    "workOrderId" UUID NOT NULL,
    "supplierId" UUID NOT NULL,
    "appointmentId" UUID,
    "status" "PurchaseOrderStatus" NOT NULL,
    "totalCents" INTEGER NOT NULL,
    "expectedAt" TIMESTAMPTZ(3) NOT NULL,
    "supplierOrderId" TEXT,
    "problem" TEXT,
    "orderedBy" TEXT NOT NULL,
    "createdAt" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "PurchaseOrder_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "PurchaseOrderLine" (
    "id" UUID NOT NULL,
    "shopId" UUID NOT NULL DEFAULT (current_setting('app.shop_id'::text))::uuid,
    "orderId" UUID NOT NULL,
    "liveLineKey" UUID,
    "description" TEXT NOT NULL,
    "supplierSku" TEXT NOT NULL,
    "quantity" DECIMAL(12,3) NOT NULL,
    "unitCostCents" INTEGER NOT NULL,
    "shippingCents" INTEGER NOT NULL,

    CONSTRAINT "PurchaseOrderLine_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Bay" (
    "id" UUID NOT NULL,
    "shopId" UUID NOT NULL DEFAULT (current_setting('app.shop_id'::text))::uuid,
    "name" TEXT NOT NULL,
    "active" BOOLEAN NOT NULL DEFAULT true,

    CONSTRAINT "Bay_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Appointment" (
    "id" UUID NOT NULL,
    "shopId" UUID NOT NULL DEFAULT (current_setting('app.shop_id'::text))::uuid,
    "workOrderId" UUID NOT NULL,
    "bayId" UUID NOT NULL,
    "technicianId" UUID,
    "start" TIMESTAMPTZ(3) NOT NULL,
    "end" TIMESTAMPTZ(3) NOT NULL,
    "status" "AppointmentStatus" NOT NULL,

    CONSTRAINT "Appointment_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Shop" (
    "id" UUID NOT NULL,
    "name" TEXT NOT NULL,
    "timeZone" TEXT NOT NULL,
    "country" TEXT NOT NULL,
    "locale" TEXT NOT NULL,
    "currency" TEXT NOT NULL,
    "distanceUnit" "DistanceUnit" NOT NULL,
    "isDemo" BOOLEAN NOT NULL DEFAULT false,
    "phone" TEXT,
    "email" TEXT,
    "address" TEXT,
    "openingHours" JSONB NOT NULL,
    "laborRateCents" INTEGER,
    "partsMarkupPercent" DECIMAL(8,4) NOT NULL DEFAULT 0,
    "suppliesFlatCents" INTEGER NOT NULL DEFAULT 0,
    "suppliesPercent" DECIMAL(8,4) NOT NULL DEFAULT 0,
    "suppliesCapCents" INTEGER,
    "taxPercent" DECIMAL(8,4) NOT NULL DEFAULT 0,
    "taxedCharges" "Charge"[] DEFAULT ARRAY['parts', 'shipping', 'supplies']::"Charge"[],
    "approvalValidDays" INTEGER NOT NULL DEFAULT 30,
    "createdAt" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "Shop_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Counter" (
    "shopId" UUID NOT NULL DEFAULT (current_setting('app.shop_id'::text))::uuid,
    "name" TEXT NOT NULL,
    "value" INTEGER NOT NULL,

    CONSTRAINT "Counter_pkey" PRIMARY KEY ("shopId","name")
);

-- CreateTable
CREATE TABLE "Supplier" (
    "id" UUID NOT NULL,
    "shopId" UUID NOT NULL DEFAULT (current_setting('app.shop_id'::text))::uuid,
    "name" TEXT NOT NULL,
    "kind" "SupplierKind" NOT NULL,
    "phone" TEXT,
    "apiUrl" TEXT,
    "sealedApiKey" TEXT,
    "deduplicatesOrders" BOOLEAN NOT NULL DEFAULT false,
    "reliabilityPercent" INTEGER NOT NULL DEFAULT 90,
    "active" BOOLEAN NOT NULL DEFAULT true,

    CONSTRAINT "Supplier_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "PriceListEntry" (
    "id" UUID NOT NULL,
    "shopId" UUID NOT NULL DEFAULT (current_setting('app.shop_id'::text))::uuid,
    "supplierId" UUID NOT NULL,
    "partId" UUID NOT NULL,
    "supplierSku" TEXT NOT NULL,
    "unitCostCents" INTEGER NOT NULL,
    "shippingCents" INTEGER NOT NULL DEFAULT 0,
    "leadDays" INTEGER NOT NULL DEFAULT 1,

    CONSTRAINT "PriceListEntry_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "WorkOrder" (
    "id" UUID NOT NULL,
    "shopId" UUID NOT NULL DEFAULT (current_setting('app.shop_id'::text))::uuid,
    "number" TEXT NOT NULL,
    "customerId" UUID NOT NULL,
    "assetId" UUID NOT NULL,
    "technicianId" UUID,
    "complaint" TEXT NOT NULL,
    "stage" "WorkOrderStage" NOT NULL DEFAULT 'open',
    "cancelReason" TEXT,
    "createdAt" TIMESTAMPTZ(3) NOT NULL,
    "closedAt" TIMESTAMPTZ(3),

    CONSTRAINT "WorkOrder_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "WorkOrderNote" (
    "id" UUID NOT NULL,
    "shopId" UUID NOT NULL DEFAULT (current_setting('app.shop_id'::text))::uuid,
    "workOrderId" UUID NOT NULL,
    "text" TEXT NOT NULL,
    "authorName" TEXT NOT NULL,
    "createdAt" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "WorkOrderNote_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "ActiveJob" (
    "shopId" UUID NOT NULL DEFAULT (current_setting('app.shop_id'::text))::uuid,
    "callerId" TEXT NOT NULL,
    "workOrderId" UUID NOT NULL,
    "touchedAt" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "ActiveJob_pkey" PRIMARY KEY ("shopId","callerId")
);

-- CreateIndex
CREATE INDEX "Authorization_shopId_workOrderId_idx" ON "Authorization"("shopId", "workOrderId");

-- CreateIndex
CREATE UNIQUE INDEX "Authorization_shopId_id_key" ON "Authorization"("shopId", "id");

-- CreateIndex
CREATE INDEX "JobConsent_workOrderId_jobKey_sequence_idx" ON "JobConsent"("workOrderId", "jobKey", "sequence");

-- CreateIndex
CREATE INDEX "Asset_shopId_customerId_idx" ON "Asset"("shopId", "customerId");

-- CreateIndex
CREATE INDEX "Asset_shopId_vin_idx" ON "Asset"("shopId", "vin");

-- CreateIndex
CREATE INDEX "Asset_shopId_plate_idx" ON "Asset"("shopId", "plate");

-- CreateIndex
CREATE UNIQUE INDEX "Asset_shopId_id_key" ON "Asset"("shopId", "id");

-- CreateIndex
CREATE INDEX "LedgerPayload_shopId_workOrderId_sequence_idx" ON "LedgerPayload"("shopId", "workOrderId", "sequence");

-- CreateIndex
CREATE UNIQUE INDEX "Confirmation_tokenHash_key" ON "Confirmation"("tokenHash");

-- CreateIndex
CREATE INDEX "Confirmation_shopId_status_expiresAt_idx" ON "Confirmation"("shopId", "status", "expiresAt");

-- CreateIndex
CREATE INDEX "Customer_shopId_name_idx" ON "Customer"("shopId", "name");

-- CreateIndex
CREATE INDEX "Customer_shopId_phone_idx" ON "Customer"("shopId", "phone");

-- CreateIndex
CREATE UNIQUE INDEX "Customer_shopId_id_key" ON "Customer"("shopId", "id");

-- CreateIndex
CREATE INDEX "Finding_shopId_workOrderId_idx" ON "Finding"("shopId", "workOrderId");

-- CreateIndex
CREATE UNIQUE INDEX "Estimate_shopId_id_key" ON "Estimate"("shopId", "id");

-- CreateIndex
CREATE UNIQUE INDEX "Estimate_workOrderId_revision_key" ON "Estimate"("workOrderId", "revision");

-- CreateIndex
CREATE UNIQUE INDEX "EstimateJob_shopId_id_key" ON "EstimateJob"("shopId", "id");

-- CreateIndex
CREATE UNIQUE INDEX "EstimateJob_estimateId_key_key" ON "EstimateJob"("estimateId", "key");

-- CreateIndex
CREATE INDEX "EstimateLine_shopId_jobId_idx" ON "EstimateLine"("shopId", "jobId");

-- CreateIndex
CREATE UNIQUE INDEX "StaffMember_shopId_id_key" ON "StaffMember"("shopId", "id");

-- CreateIndex
CREATE UNIQUE INDEX "StaffMember_shopId_email_key" ON "StaffMember"("shopId", "email");

-- CreateIndex
CREATE UNIQUE INDEX "ApiToken_tokenHash_key" ON "ApiToken"("tokenHash");

-- CreateIndex
CREATE INDEX "Message_shopId_workOrderId_idx" ON "Message"("shopId", "workOrderId");

-- CreateIndex
CREATE INDEX "Message_shopId_status_idx" ON "Message"("shopId", "status");

-- CreateIndex
CREATE INDEX "Part_shopId_category_idx" ON "Part"("shopId", "category");

-- CreateIndex
CREATE UNIQUE INDEX "Part_shopId_id_key" ON "Part"("shopId", "id");

-- CreateIndex
CREATE UNIQUE INDEX "Part_shopId_brand_partNumber_key" ON "Part"("shopId", "brand", "partNumber");

-- CreateIndex
CREATE INDEX "Fitment_shopId_partId_idx" ON "Fitment"("shopId", "partId");

-- CreateIndex
CREATE INDEX "LaborTime_shopId_category_idx" ON "LaborTime"("shopId", "category");

-- CreateIndex
CREATE INDEX "StockMovement_shopId_partId_idx" ON "StockMovement"("shopId", "partId");

-- CreateIndex
CREATE INDEX "IdempotencyRecord_createdAt_idx" ON "IdempotencyRecord"("createdAt");

-- CreateIndex
CREATE INDEX "PurchaseOrder_shopId_workOrderId_idx" ON "PurchaseOrder"("shopId", "workOrderId");

-- CreateIndex
CREATE INDEX "PurchaseOrder_shopId_status_idx" ON "PurchaseOrder"("shopId", "status");

-- CreateIndex
CREATE UNIQUE INDEX "PurchaseOrder_shopId_id_key" ON "PurchaseOrder"("shopId", "id");

-- CreateIndex
CREATE UNIQUE INDEX "PurchaseOrder_shopId_number_key" ON "PurchaseOrder"("shopId", "number");

-- CreateIndex
CREATE UNIQUE INDEX "PurchaseOrderLine_liveLineKey_key" ON "PurchaseOrderLine"("liveLineKey");

-- CreateIndex
CREATE INDEX "PurchaseOrderLine_shopId_orderId_idx" ON "PurchaseOrderLine"("shopId", "orderId");

-- CreateIndex
CREATE UNIQUE INDEX "Bay_shopId_id_key" ON "Bay"("shopId", "id");

-- CreateIndex
CREATE UNIQUE INDEX "Bay_shopId_name_key" ON "Bay"("shopId", "name");

-- CreateIndex
CREATE INDEX "Appointment_shopId_workOrderId_idx" ON "Appointment"("shopId", "workOrderId");

-- CreateIndex
CREATE INDEX "Appointment_shopId_end_idx" ON "Appointment"("shopId", "end");

-- CreateIndex
CREATE UNIQUE INDEX "Appointment_shopId_id_key" ON "Appointment"("shopId", "id");

-- CreateIndex
CREATE UNIQUE INDEX "Supplier_shopId_id_key" ON "Supplier"("shopId", "id");

-- CreateIndex
CREATE UNIQUE INDEX "Supplier_shopId_name_key" ON "Supplier"("shopId", "name");

-- CreateIndex
CREATE INDEX "PriceListEntry_shopId_partId_idx" ON "PriceListEntry"("shopId", "partId");

-- CreateIndex
CREATE UNIQUE INDEX "PriceListEntry_supplierId_supplierSku_key" ON "PriceListEntry"("supplierId", "supplierSku");

-- CreateIndex
CREATE INDEX "WorkOrder_shopId_stage_id_idx" ON "WorkOrder"("shopId", "stage", "id");

-- CreateIndex
CREATE INDEX "WorkOrder_shopId_customerId_idx" ON "WorkOrder"("shopId", "customerId");

-- CreateIndex
CREATE INDEX "WorkOrder_shopId_assetId_idx" ON "WorkOrder"("shopId", "assetId");

-- CreateIndex
CREATE UNIQUE INDEX "WorkOrder_shopId_id_key" ON "WorkOrder"("shopId", "id");

-- CreateIndex
CREATE UNIQUE INDEX "WorkOrder_shopId_number_key" ON "WorkOrder"("shopId", "number");

-- CreateIndex
CREATE INDEX "WorkOrderNote_shopId_workOrderId_idx" ON "WorkOrderNote"("shopId", "workOrderId");

-- AddForeignKey
ALTER TABLE "Authorization" ADD CONSTRAINT "Authorization_shopId_workOrderId_fkey" FOREIGN KEY ("shopId", "workOrderId") REFERENCES "WorkOrder"("shopId", "id") ON DELETE NO ACTION ON UPDATE NO ACTION;

-- AddForeignKey
ALTER TABLE "Authorization" ADD CONSTRAINT "Authorization_shopId_estimateId_fkey" FOREIGN KEY ("shopId", "estimateId") REFERENCES "Estimate"("shopId", "id") ON DELETE NO ACTION ON UPDATE NO ACTION;

-- AddForeignKey
ALTER TABLE "JobConsent" ADD CONSTRAINT "JobConsent_shopId_workOrderId_fkey" FOREIGN KEY ("shopId", "workOrderId") REFERENCES "WorkOrder"("shopId", "id") ON DELETE NO ACTION ON UPDATE NO ACTION;

-- AddForeignKey
ALTER TABLE "JobConsent" ADD CONSTRAINT "JobConsent_shopId_estimateId_fkey" FOREIGN KEY ("shopId", "estimateId") REFERENCES "Estimate"("shopId", "id") ON DELETE NO ACTION ON UPDATE NO ACTION;

-- AddForeignKey
ALTER TABLE "JobConsent" ADD CONSTRAINT "JobConsent_shopId_authorizationId_fkey" FOREIGN KEY ("shopId", "authorizationId") REFERENCES "Authorization"("shopId", "id") ON DELETE NO ACTION ON UPDATE NO ACTION;

-- AddForeignKey
ALTER TABLE "Asset" ADD CONSTRAINT "Asset_shopId_customerId_fkey" FOREIGN KEY ("shopId", "customerId") REFERENCES "Customer"("shopId", "id") ON DELETE NO ACTION ON UPDATE NO ACTION;

-- AddForeignKey
ALTER TABLE "LedgerPayload" ADD CONSTRAINT "LedgerPayload_shopId_sequence_fkey" FOREIGN KEY ("shopId", "sequence") REFERENCES "LedgerEntry"("shopId", "sequence") ON DELETE NO ACTION ON UPDATE NO ACTION;

-- AddForeignKey
ALTER TABLE "Confirmation" ADD CONSTRAINT "Confirmation_shopId_workOrderId_fkey" FOREIGN KEY ("shopId", "workOrderId") REFERENCES "WorkOrder"("shopId", "id") ON DELETE NO ACTION ON UPDATE NO ACTION;

-- AddForeignKey
ALTER TABLE "Finding" ADD CONSTRAINT "Finding_shopId_workOrderId_fkey" FOREIGN KEY ("shopId", "workOrderId") REFERENCES "WorkOrder"("shopId", "id") ON DELETE NO ACTION ON UPDATE NO ACTION;

-- AddForeignKey
ALTER TABLE "Estimate" ADD CONSTRAINT "Estimate_shopId_workOrderId_fkey" FOREIGN KEY ("shopId", "workOrderId") REFERENCES "WorkOrder"("shopId", "id") ON DELETE NO ACTION ON UPDATE NO ACTION;

-- AddForeignKey
ALTER TABLE "EstimateJob" ADD CONSTRAINT "EstimateJob_shopId_estimateId_fkey" FOREIGN KEY ("shopId", "estimateId") REFERENCES "Estimate"("shopId", "id") ON DELETE NO ACTION ON UPDATE NO ACTION;

-- AddForeignKey
ALTER TABLE "EstimateLine" ADD CONSTRAINT "EstimateLine_shopId_jobId_fkey" FOREIGN KEY ("shopId", "jobId") REFERENCES "EstimateJob"("shopId", "id") ON DELETE NO ACTION ON UPDATE NO ACTION;

-- AddForeignKey
ALTER TABLE "EstimateLine" ADD CONSTRAINT "EstimateLine_shopId_partId_fkey" FOREIGN KEY ("shopId", "partId") REFERENCES "Part"("shopId", "id") ON DELETE NO ACTION ON UPDATE NO ACTION;

-- AddForeignKey
ALTER TABLE "EstimateLine" ADD CONSTRAINT "EstimateLine_shopId_supplierId_fkey" FOREIGN KEY ("shopId", "supplierId") REFERENCES "Supplier"("shopId", "id") ON DELETE NO ACTION ON UPDATE NO ACTION;

-- AddForeignKey
ALTER TABLE "Recommendation" ADD CONSTRAINT "Recommendation_shopId_workOrderId_fkey" FOREIGN KEY ("shopId", "workOrderId") REFERENCES "WorkOrder"("shopId", "id") ON DELETE NO ACTION ON UPDATE NO ACTION;

-- AddForeignKey
ALTER TABLE "StaffMember" ADD CONSTRAINT "StaffMember_shopId_fkey" FOREIGN KEY ("shopId") REFERENCES "Shop"("id") ON DELETE NO ACTION ON UPDATE NO ACTION;

-- AddForeignKey
ALTER TABLE "RoleGrant" ADD CONSTRAINT "RoleGrant_shopId_staffId_fkey" FOREIGN KEY ("shopId", "staffId") REFERENCES "StaffMember"("shopId", "id") ON DELETE NO ACTION ON UPDATE NO ACTION;

-- AddForeignKey
ALTER TABLE "SpendingLimit" ADD CONSTRAINT "SpendingLimit_shopId_fkey" FOREIGN KEY ("shopId") REFERENCES "Shop"("id") ON DELETE NO ACTION ON UPDATE NO ACTION;

-- AddForeignKey
ALTER TABLE "ApiToken" ADD CONSTRAINT "ApiToken_shopId_fkey" FOREIGN KEY ("shopId") REFERENCES "Shop"("id") ON DELETE NO ACTION ON UPDATE NO ACTION;

-- AddForeignKey
ALTER TABLE "ApiToken" ADD CONSTRAINT "ApiToken_shopId_staffId_fkey" FOREIGN KEY ("shopId", "staffId") REFERENCES "StaffMember"("shopId", "id") ON DELETE NO ACTION ON UPDATE NO ACTION;

-- AddForeignKey
ALTER TABLE "ApiToken" ADD CONSTRAINT "ApiToken_shopId_customerId_fkey" FOREIGN KEY ("shopId", "customerId") REFERENCES "Customer"("shopId", "id") ON DELETE NO ACTION ON UPDATE NO ACTION;

-- AddForeignKey
ALTER TABLE "Message" ADD CONSTRAINT "Message_shopId_customerId_fkey" FOREIGN KEY ("shopId", "customerId") REFERENCES "Customer"("shopId", "id") ON DELETE NO ACTION ON UPDATE NO ACTION;

-- AddForeignKey
ALTER TABLE "Message" ADD CONSTRAINT "Message_shopId_workOrderId_fkey" FOREIGN KEY ("shopId", "workOrderId") REFERENCES "WorkOrder"("shopId", "id") ON DELETE NO ACTION ON UPDATE NO ACTION;

-- AddForeignKey
ALTER TABLE "Fitment" ADD CONSTRAINT "Fitment_shopId_partId_fkey" FOREIGN KEY ("shopId", "partId") REFERENCES "Part"("shopId", "id") ON DELETE NO ACTION ON UPDATE NO ACTION;

-- AddForeignKey
ALTER TABLE "StockMovement" ADD CONSTRAINT "StockMovement_shopId_partId_fkey" FOREIGN KEY ("shopId", "partId") REFERENCES "Part"("shopId", "id") ON DELETE NO ACTION ON UPDATE NO ACTION;

-- AddForeignKey
ALTER TABLE "PurchaseOrder" ADD CONSTRAINT "PurchaseOrder_shopId_workOrderId_fkey" FOREIGN KEY ("shopId", "workOrderId") REFERENCES "WorkOrder"("shopId", "id") ON DELETE NO ACTION ON UPDATE NO ACTION;

-- AddForeignKey
ALTER TABLE "PurchaseOrder" ADD CONSTRAINT "PurchaseOrder_shopId_supplierId_fkey" FOREIGN KEY ("shopId", "supplierId") REFERENCES "Supplier"("shopId", "id") ON DELETE NO ACTION ON UPDATE NO ACTION;

-- AddForeignKey
ALTER TABLE "PurchaseOrder" ADD CONSTRAINT "PurchaseOrder_shopId_appointmentId_fkey" FOREIGN KEY ("shopId", "appointmentId") REFERENCES "Appointment"("shopId", "id") ON DELETE NO ACTION ON UPDATE NO ACTION;

-- AddForeignKey
ALTER TABLE "PurchaseOrderLine" ADD CONSTRAINT "PurchaseOrderLine_shopId_orderId_fkey" FOREIGN KEY ("shopId", "orderId") REFERENCES "PurchaseOrder"("shopId", "id") ON DELETE NO ACTION ON UPDATE NO ACTION;

-- AddForeignKey
ALTER TABLE "Appointment" ADD CONSTRAINT "Appointment_shopId_workOrderId_fkey" FOREIGN KEY ("shopId", "workOrderId") REFERENCES "WorkOrder"("shopId", "id") ON DELETE NO ACTION ON UPDATE NO ACTION;

-- AddForeignKey
ALTER TABLE "Appointment" ADD CONSTRAINT "Appointment_shopId_bayId_fkey" FOREIGN KEY ("shopId", "bayId") REFERENCES "Bay"("shopId", "id") ON DELETE NO ACTION ON UPDATE NO ACTION;

-- AddForeignKey
ALTER TABLE "Appointment" ADD CONSTRAINT "Appointment_shopId_technicianId_fkey" FOREIGN KEY ("shopId", "technicianId") REFERENCES "StaffMember"("shopId", "id") ON DELETE NO ACTION ON UPDATE NO ACTION;

-- AddForeignKey
ALTER TABLE "PriceListEntry" ADD CONSTRAINT "PriceListEntry_shopId_supplierId_fkey" FOREIGN KEY ("shopId", "supplierId") REFERENCES "Supplier"("shopId", "id") ON DELETE NO ACTION ON UPDATE NO ACTION;

-- AddForeignKey
ALTER TABLE "PriceListEntry" ADD CONSTRAINT "PriceListEntry_shopId_partId_fkey" FOREIGN KEY ("shopId", "partId") REFERENCES "Part"("shopId", "id") ON DELETE NO ACTION ON UPDATE NO ACTION;

-- AddForeignKey
ALTER TABLE "WorkOrder" ADD CONSTRAINT "WorkOrder_shopId_customerId_fkey" FOREIGN KEY ("shopId", "customerId") REFERENCES "Customer"("shopId", "id") ON DELETE NO ACTION ON UPDATE NO ACTION;

-- AddForeignKey
ALTER TABLE "WorkOrder" ADD CONSTRAINT "WorkOrder_shopId_assetId_fkey" FOREIGN KEY ("shopId", "assetId") REFERENCES "Asset"("shopId", "id") ON DELETE NO ACTION ON UPDATE NO ACTION;

-- AddForeignKey
ALTER TABLE "WorkOrder" ADD CONSTRAINT "WorkOrder_shopId_technicianId_fkey" FOREIGN KEY ("shopId", "technicianId") REFERENCES "StaffMember"("shopId", "id") ON DELETE NO ACTION ON UPDATE NO ACTION;

-- AddForeignKey
ALTER TABLE "WorkOrderNote" ADD CONSTRAINT "WorkOrderNote_shopId_workOrderId_fkey" FOREIGN KEY ("shopId", "workOrderId") REFERENCES "WorkOrder"("shopId", "id") ON DELETE NO ACTION ON UPDATE NO ACTION;

-- AddForeignKey
ALTER TABLE "ActiveJob" ADD CONSTRAINT "ActiveJob_shopId_workOrderId_fkey" FOREIGN KEY ("shopId", "workOrderId") REFERENCES "WorkOrder"("shopId", "id") ON DELETE NO ACTION ON UPDATE NO ACTION;
