-- CreateEnum
CREATE TYPE "AuditAction" AS ENUM ('PEOPLE_CREATED', 'PEOPLE_RENAMED', 'USERNAME_CHANGED', 'PEOPLE_DEACTIVATED', 'PEOPLE_RESTORED', 'PERSON_ERASED', 'CARDS_ISSUED', 'PASSWORD_RESET', 'MEMBERS_ADDED', 'MEMBERS_REMOVED', 'GROUP_CREATED', 'GROUP_RENAMED', 'GROUP_ROLE_SET', 'GROUP_DELETED');

-- AlterEnum
ALTER TYPE "UserKind" ADD VALUE 'ERASED';

-- AlterTable
ALTER TABLE "Session" ADD COLUMN     "byCard" BOOLEAN NOT NULL DEFAULT false,
ADD COLUMN     "name" TEXT;

-- AlterTable
ALTER TABLE "User" ADD COLUMN     "cardHash" TEXT,
ADD COLUMN     "reissuedAt" TIMESTAMPTZ(3),
ADD COLUMN     "reissuedById" TEXT;

-- CreateTable
CREATE TABLE "AuditEntry" (
    "id" TEXT NOT NULL,
    "at" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "actorId" TEXT,
    "action" "AuditAction" NOT NULL,
    "userIds" TEXT[],
    "groupId" TEXT,
    "groupName" TEXT,
    "role" "Role",
    "previousRole" "Role",
    "previous" TEXT,
    "byImport" BOOLEAN NOT NULL DEFAULT false,

    CONSTRAINT "AuditEntry_pkey" PRIMARY KEY ("id")
);

-- CreateIndex
CREATE UNIQUE INDEX "User_cardHash_key" ON "User"("cardHash");
