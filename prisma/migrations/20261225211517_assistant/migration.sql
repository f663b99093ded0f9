-- CreateTable
CREATE TABLE "Conversation" (
    "shopId" UUID NOT NULL DEFAULT (current_setting('app.shop_id'::text))::uuid,
    "callerId" TEXT NOT NULL,
    "id" TEXT NOT NULL,
    "sealedDialogue" TEXT NOT NULL,
    "updatedAt" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "Conversation_pkey" PRIMARY KEY ("shopId","callerId","id")
);

-- CreateTable
CREATE TABLE "ConversationTurn" (
    "id" UUID NOT NULL,
    "shopId" UUID NOT NULL DEFAULT (current_setting('app.shop_id'::text))::uuid,
    "callerId" TEXT NOT NULL,
    "conversationId" TEXT NOT NULL,
    "sealedTurn" TEXT NOT NULL,

    CONSTRAINT "ConversationTurn_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "ModelUse" (
    "shopId" UUID NOT NULL DEFAULT (current_setting('app.shop_id'::text))::uuid,
    "day" TEXT NOT NULL,
    "turns" INTEGER NOT NULL,

    CONSTRAINT "ModelUse_pkey" PRIMARY KEY ("shopId","day")
);

-- CreateIndex
CREATE INDEX "Conversation_updatedAt_idx" ON "Conversation"("updatedAt");

-- CreateIndex
CREATE INDEX "ConversationTurn_shopId_callerId_conversationId_id_idx" ON "ConversationTurn"("shopId", "callerId", "conversationId", "id");

-- AddForeignKey
ALTER TABLE "ConversationTurn" ADD CONSTRAINT "ConversationTurn_shopId_callerId_conversationId_fkey" FOREIGN KEY ("shopId", "callerId", "conversationId") REFERENCES "Conversation"("shopId", "callerId", "id") ON DELETE CASCADE ON UPDATE NO ACTION;

SELECT scope_to_shop(name) FROM unnest(ARRAY['Conversation', 'ConversationTurn', 'ModelUse']) AS name;
