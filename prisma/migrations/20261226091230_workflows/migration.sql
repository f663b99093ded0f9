-- CreateEnum
CREATE TYPE "DestinationKind" AS ENUM ('slack', 'webhook');

-- CreateEnum
CREATE TYPE "TaskPriority" AS ENUM ('low', 'normal', 'high', 'critical');

-- CreateEnum
CREATE TYPE "RunMode" AS ENUM ('supervised', 'autonomous');

-- CreateEnum
CREATE TYPE "RunStatus" AS ENUM ('queued', 'running', 'awaiting_approval', 'completed', 'partial', 'failed', 'cancelled');

-- CreateEnum
CREATE TYPE "StepStatus" AS ENUM ('pending', 'queued', 'running', 'awaiting_approval', 'completed', 'failed', 'skipped', 'cancelled');

-- AlterEnum
ALTER TYPE "MessageStatus" ADD VALUE 'unclear';

-- AlterTable
ALTER TABLE "Message" ADD COLUMN     "inFlight" BOOLEAN NOT NULL DEFAULT false;

-- AlterTable
ALTER TABLE "Shop" ADD COLUMN     "autonomousTools" TEXT[] DEFAULT ARRAY[]::TEXT[];

-- CreateTable
CREATE TABLE "LedgerKey" (
    "shopId" UUID NOT NULL DEFAULT (current_setting('app.shop_id'::text))::uuid,
    "publicKey" TEXT NOT NULL,
    "sealedPrivateKey" TEXT NOT NULL,

    CONSTRAINT "LedgerKey_pkey" PRIMARY KEY ("shopId")
);

-- CreateTable
CREATE TABLE "Destination" (
    "id" UUID NOT NULL,
    "shopId" UUID NOT NULL DEFAULT (current_setting('app.shop_id'::text))::uuid,
    "name" TEXT NOT NULL,
    "kind" "DestinationKind" NOT NULL,
    "sealedUrl" TEXT NOT NULL,
    "host" TEXT NOT NULL,
    "sealedSecret" TEXT,
    "events" TEXT[],
    "lastSequence" INTEGER NOT NULL,
    "active" BOOLEAN NOT NULL DEFAULT true,

    CONSTRAINT "Destination_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Delivery" (
    "id" UUID NOT NULL,
    "shopId" UUID NOT NULL DEFAULT (current_setting('app.shop_id'::text))::uuid,
    "destinationId" UUID NOT NULL,
    "event" TEXT NOT NULL,
    "body" TEXT NOT NULL,
    "status" "MessageStatus" NOT NULL,
    "attempts" JSONB NOT NULL DEFAULT '[]',
    "inFlight" BOOLEAN NOT NULL DEFAULT false,
    "createdAt" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "Delivery_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Task" (
    "id" UUID NOT NULL,
    "shopId" UUID NOT NULL DEFAULT (current_setting('app.shop_id'::text))::uuid,
    "title" TEXT NOT NULL,
    "notes" TEXT,
    "priority" "TaskPriority" NOT NULL,
    "ownerId" UUID,
    "dueOn" TEXT,
    "dependsOn" TEXT[],
    "doneAt" TIMESTAMPTZ(3),

    CONSTRAINT "Task_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Draft" (
    "id" UUID NOT NULL,
    "shopId" UUID NOT NULL DEFAULT (current_setting('app.shop_id'::text))::uuid,
    "taskId" TEXT NOT NULL,
    "taskTitle" TEXT NOT NULL,
    "customerId" UUID,
    "workOrderId" UUID,
    "recipientName" TEXT NOT NULL,
    "email" TEXT,
    "subject" TEXT NOT NULL,
    "body" TEXT NOT NULL,
    "edited" BOOLEAN NOT NULL DEFAULT false,
    "messageId" UUID,
    "createdAt" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "Draft_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Run" (
    "id" UUID NOT NULL,
    "shopId" UUID NOT NULL DEFAULT (current_setting('app.shop_id'::text))::uuid,
    "goal" TEXT NOT NULL,
    "kind" TEXT NOT NULL,
    "mode" "RunMode" NOT NULL,
    "status" "RunStatus" NOT NULL,
    "initiatorId" UUID NOT NULL,
    "narrowing" JSONB,
    "result" JSONB,
    "ledgerSequence" INTEGER NOT NULL,
    "createdAt" TIMESTAMPTZ(3) NOT NULL,
    "finishedAt" TIMESTAMPTZ(3),

    CONSTRAINT "Run_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "RunStep" (
    "id" UUID NOT NULL,
    "shopId" UUID NOT NULL DEFAULT (current_setting('app.shop_id'::text))::uuid,
    "runId" UUID NOT NULL,
    "number" INTEGER NOT NULL,
    "tool" TEXT NOT NULL,
    "arguments" JSONB NOT NULL,
    "dependsOn" INTEGER[],
    "status" "StepStatus" NOT NULL DEFAULT 'pending',
    "input" JSONB,
    "output" JSONB,
    "summary" TEXT,
    "gate" JSONB,
    "confirmationId" UUID,
    "approvedBy" TEXT,
    "attempts" INTEGER NOT NULL DEFAULT 0,
    "worker" TEXT,
    "material" TEXT,
    "proof" TEXT,
    "finishedAt" TIMESTAMPTZ(3),

    CONSTRAINT "RunStep_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "SavedWorkflow" (
    "id" UUID NOT NULL,
    "shopId" UUID NOT NULL DEFAULT (current_setting('app.shop_id'::text))::uuid,
    "name" TEXT NOT NULL,
    "goal" TEXT NOT NULL,
    "steps" JSONB NOT NULL,
    "mode" "RunMode" NOT NULL,
    "ownerId" UUID NOT NULL,
    "weekdays" INTEGER[],
    "time" TEXT,
    "nextRunAt" TIMESTAMPTZ(3),

    CONSTRAINT "SavedWorkflow_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "ProposedPlan" (
    "shopId" UUID NOT NULL DEFAULT (current_setting('app.shop_id'::text))::uuid,
    "goalDigest" TEXT NOT NULL,
    "steps" JSONB NOT NULL,

    CONSTRAINT "ProposedPlan_pkey" PRIMARY KEY ("shopId","goalDigest")
);

-- CreateTable
CREATE TABLE "Document" (
    "id" UUID NOT NULL,
    "shopId" UUID NOT NULL DEFAULT (current_setting('app.shop_id'::text))::uuid,
    "title" TEXT NOT NULL,
    "text" TEXT NOT NULL,

    CONSTRAINT "Document_pkey" PRIMARY KEY ("id")
);

-- CreateIndex
CREATE UNIQUE INDEX "Destination_shopId_id_key" ON "Destination"("shopId", "id");

-- CreateIndex
CREATE UNIQUE INDEX "Destination_shopId_name_key" ON "Destination"("shopId", "name");

-- CreateIndex
CREATE INDEX "Delivery_shopId_destinationId_idx" ON "Delivery"("shopId", "destinationId");

-- CreateIndex
CREATE INDEX "Task_shopId_doneAt_idx" ON "Task"("shopId", "doneAt");

-- CreateIndex
CREATE INDEX "Draft_shopId_taskId_idx" ON "Draft"("shopId", "taskId");

-- CreateIndex
CREATE INDEX "Run_shopId_initiatorId_idx" ON "Run"("shopId", "initiatorId");

-- CreateIndex
CREATE UNIQUE INDEX "Run_shopId_id_key" ON "Run"("shopId", "id");

-- CreateIndex
CREATE INDEX "RunStep_status_idx" ON "RunStep"("status");

-- CreateIndex
CREATE UNIQUE INDEX "RunStep_runId_number_key" ON "RunStep"("runId", "number");

-- CreateIndex
CREATE INDEX "SavedWorkflow_nextRunAt_idx" ON "SavedWorkflow"("nextRunAt");

-- CreateIndex
CREATE UNIQUE INDEX "SavedWorkflow_shopId_name_key" ON "SavedWorkflow"("shopId", "name");

-- CreateIndex
CREATE UNIQUE INDEX "Document_shopId_title_key" ON "Document"("shopId", "title");

-- AddForeignKey
ALTER TABLE "Delivery" ADD CONSTRAINT "Delivery_shopId_destinationId_fkey" FOREIGN KEY ("shopId", "destinationId") REFERENCES "Destination"("shopId", "id") ON DELETE NO ACTION ON UPDATE NO ACTION;

-- AddForeignKey
ALTER TABLE "Task" ADD CONSTRAINT "Task_shopId_ownerId_fkey" FOREIGN KEY ("shopId", "ownerId") REFERENCES "StaffMember"("shopId", "id") ON DELETE NO ACTION ON UPDATE NO ACTION;

-- AddForeignKey
ALTER TABLE "Draft" ADD CONSTRAINT "Draft_shopId_customerId_fkey" FOREIGN KEY ("shopId", "customerId") REFERENCES "Customer"("shopId", "id") ON DELETE NO ACTION ON UPDATE NO ACTION;

-- AddForeignKey
ALTER TABLE "Run" ADD CONSTRAINT "Run_shopId_initiatorId_fkey" FOREIGN KEY ("shopId", "initiatorId") REFERENCES "StaffMember"("shopId", "id") ON DELETE NO ACTION ON UPDATE NO ACTION;

-- AddForeignKey
ALTER TABLE "RunStep" ADD CONSTRAINT "RunStep_shopId_runId_fkey" FOREIGN KEY ("shopId", "runId") REFERENCES "Run"("shopId", "id") ON DELETE NO ACTION ON UPDATE NO ACTION;

-- AddForeignKey
ALTER TABLE "SavedWorkflow" ADD CONSTRAINT "SavedWorkflow_shopId_ownerId_fkey" FOREIGN KEY ("shopId", "ownerId") REFERENCES "StaffMember"("shopId", "id") ON DELETE NO ACTION ON UPDATE NO ACTION;

SELECT scope_to_shop(name) FROM unnest(ARRAY[
  'Destination', 'Delivery', 'Task', 'Draft', 'Run', 'RunStep', 'SavedWorkflow', 'ProposedPlan', 'Document'
]) AS name;
SELECT scope_to_shop('LedgerKey', 'SELECT, INSERT');
