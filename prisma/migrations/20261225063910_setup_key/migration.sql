-- CreateTable
CREATE TABLE "SetupKey" (
    "keyHash" TEXT NOT NULL,

    CONSTRAINT "SetupKey_pkey" PRIMARY KEY ("keyHash")
);
