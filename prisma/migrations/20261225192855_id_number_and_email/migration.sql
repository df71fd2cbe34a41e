-- AlterEnum
ALTER TYPE "AuditAction" ADD VALUE 'ID_NUMBER_CHANGED';
ALTER TYPE "AuditAction" ADD VALUE 'EMAIL_CHANGED';

-- AlterTable
ALTER TABLE "User" ADD COLUMN     "email" TEXT,
ADD COLUMN     "idNumber" TEXT;
