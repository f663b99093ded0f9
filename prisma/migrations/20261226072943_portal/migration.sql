-- CreateEnum
CREATE TYPE "TextConsentState" AS ENUM ('given', 'withdrawn', 'stopped');

-- AlterEnum
ALTER TYPE "MessageStatus" ADD VALUE 'received';

-- AlterTable
ALTER TABLE "Message" ADD COLUMN     "externalId" TEXT;

-- CreateTable
CREATE TABLE "ApprovalLink" (
    "tokenHash" TEXT NOT NULL,
    "shopId" UUID NOT NULL DEFAULT (current_setting('app.shop_id'::text))::uuid,
    "workOrderId" UUID NOT NULL,
    "estimateId" UUID NOT NULL,
    "contact" TEXT NOT NULL,
    "expiresAt" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "ApprovalLink_pkey" PRIMARY KEY ("tokenHash")
);

-- CreateTable
CREATE TABLE "TwilioAccount" (
    "shopId" UUID NOT NULL DEFAULT (current_setting('app.shop_id'::text))::uuid,
    "accountSid" TEXT NOT NULL,
    "sealedToken" TEXT NOT NULL,
    "fromNumber" TEXT NOT NULL,

    CONSTRAINT "TwilioAccount_pkey" PRIMARY KEY ("shopId")
);

-- CreateTable
CREATE TABLE "TextConsent" (
    "shopId" UUID NOT NULL DEFAULT (current_setting('app.shop_id'::text))::uuid,
    "phone" TEXT NOT NULL,
    "state" "TextConsentState" NOT NULL,
    "takenBy" TEXT,
    "changedAt" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "TextConsent_pkey" PRIMARY KEY ("shopId","phone")
);

-- CreateIndex
CREATE INDEX "Message_shopId_address_idx" ON "Message"("shopId", "address");

-- CreateIndex
CREATE UNIQUE INDEX "Message_shopId_externalId_key" ON "Message"("shopId", "externalId");

-- AddForeignKey
ALTER TABLE "ApprovalLink" ADD CONSTRAINT "ApprovalLink_shopId_workOrderId_fkey" FOREIGN KEY ("shopId", "workOrderId") REFERENCES "WorkOrder"("shopId", "id") ON DELETE NO ACTION ON UPDATE NO ACTION;

-- AddForeignKey
ALTER TABLE "ApprovalLink" ADD CONSTRAINT "ApprovalLink_shopId_estimateId_fkey" FOREIGN KEY ("shopId", "estimateId") REFERENCES "Estimate"("shopId", "id") ON DELETE NO ACTION ON UPDATE NO ACTION;

SELECT scope_to_shop('ApprovalLink', 'SELECT, INSERT');
SELECT scope_to_shop('TextConsent');
SELECT scope_to_shop('TwilioAccount');
