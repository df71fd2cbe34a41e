-- AlterEnum
-- This migration adds more than one value to an enum.
-- With PostgreSQL versions 11 and earlier, this is not possible
-- in a single migration. This can be worked around by creating
-- multiple migrations, each migration adding only one value to
-- the enum.


ALTER TYPE "AuditAction" ADD VALUE 'COURSE_LINK_MADE';
ALTER TYPE "AuditAction" ADD VALUE 'COURSE_LINK_CLOSED';

-- CreateTable
CREATE TABLE "CourseLink" (
    "courseId" TEXT NOT NULL,
    "code" TEXT NOT NULL,
    "openedById" TEXT NOT NULL,
    "openedAt" TIMESTAMPTZ(3) NOT NULL,
    "joinedCount" INTEGER NOT NULL DEFAULT 0,

    CONSTRAINT "CourseLink_pkey" PRIMARY KEY ("courseId")
);

-- CreateTable
CREATE TABLE "Unenrolment" (
    "courseId" TEXT NOT NULL,
    "userId" TEXT NOT NULL,

    CONSTRAINT "Unenrolment_pkey" PRIMARY KEY ("courseId","userId")
);

-- CreateIndex
CREATE UNIQUE INDEX "CourseLink_code_key" ON "CourseLink"("code");

-- AddForeignKey
ALTER TABLE "CourseLink" ADD CONSTRAINT "CourseLink_courseId_fkey" FOREIGN KEY ("courseId") REFERENCES "Course"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Unenrolment" ADD CONSTRAINT "Unenrolment_courseId_fkey" FOREIGN KEY ("courseId") REFERENCES "Course"("id") ON DELETE CASCADE ON UPDATE CASCADE;
