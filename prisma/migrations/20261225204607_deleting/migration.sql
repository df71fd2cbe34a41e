-- AlterEnum


ALTER TYPE "AuditAction" ADD VALUE 'COURSE_DELETED';
ALTER TYPE "AuditAction" ADD VALUE 'LESSON_DELETED';
ALTER TYPE "AuditAction" ADD VALUE 'GROUP_MOVED';

-- AlterTable
ALTER TABLE "Course" ADD COLUMN     "deletedById" TEXT;

-- AlterTable
ALTER TABLE "Lesson" ADD COLUMN     "deletedAt" TIMESTAMPTZ(3);

-- CreateTable
CREATE TABLE "Tombstone" (
    "id" TEXT NOT NULL,
    "swept" BOOLEAN NOT NULL DEFAULT false,

    CONSTRAINT "Tombstone_pkey" PRIMARY KEY ("id")
);
