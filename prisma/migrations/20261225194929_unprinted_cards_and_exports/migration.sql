-- AlterEnum
ALTER TYPE "AuditAction" ADD VALUE 'SIGN_IN_VOIDED';
ALTER TYPE "AuditAction" ADD VALUE 'ROSTER_EXPORTED';
ALTER TYPE "AuditAction" ADD VALUE 'LESSON_EXPORTED';

-- AlterTable
ALTER TABLE "AuditEntry" ADD COLUMN     "lessonTitle" TEXT;

-- AlterTable
ALTER TABLE "User" ADD COLUMN     "cardSeed" TEXT,
ADD COLUMN     "cardSessionId" TEXT;
