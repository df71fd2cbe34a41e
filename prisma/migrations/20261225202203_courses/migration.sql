-- CreateEnum
CREATE TYPE "CourseRole" AS ENUM ('OWNER', 'ASSISTANT', 'STUDENT');

-- AlterEnum

ALTER TYPE "AuditAction" ADD VALUE 'COURSE_CREATED';
ALTER TYPE "AuditAction" ADD VALUE 'COURSE_RENAMED';
ALTER TYPE "AuditAction" ADD VALUE 'COURSE_ARCHIVED';
ALTER TYPE "AuditAction" ADD VALUE 'COURSE_RESTORED';
ALTER TYPE "AuditAction" ADD VALUE 'COURSE_EXPORTED';
ALTER TYPE "AuditAction" ADD VALUE 'OWNER_ADDED';
ALTER TYPE "AuditAction" ADD VALUE 'ASSISTANT_ADDED';
ALTER TYPE "AuditAction" ADD VALUE 'STAFF_REMOVED';
ALTER TYPE "AuditAction" ADD VALUE 'STUDENTS_ENROLLED';
ALTER TYPE "AuditAction" ADD VALUE 'STUDENTS_UNENROLLED';

-- DropIndex
DROP INDEX "Group_nameKey_key";

-- AlterTable
ALTER TABLE "AuditEntry" ADD COLUMN     "courseTitle" TEXT;

-- AlterTable
ALTER TABLE "Game" ADD COLUMN     "courseId" TEXT;

-- AlterTable
ALTER TABLE "Group" ADD COLUMN     "courseId" TEXT;

-- AlterTable
ALTER TABLE "Lesson" ADD COLUMN     "courseId" TEXT;

-- AlterTable
ALTER TABLE "User" ADD COLUMN     "homeId" TEXT;

-- CreateTable
CREATE TABLE "Course" (
    "id" TEXT NOT NULL,
    "title" TEXT NOT NULL,
    "requestKey" TEXT,
    "createdAt" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "archivedAt" TIMESTAMPTZ(3),
    "deletedAt" TIMESTAMPTZ(3),

    CONSTRAINT "Course_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "CourseMember" (
    "courseId" TEXT NOT NULL,
    "userId" TEXT NOT NULL,
    "role" "CourseRole" NOT NULL DEFAULT 'STUDENT',

    CONSTRAINT "CourseMember_pkey" PRIMARY KEY ("courseId","userId")
);

-- CreateIndex
CREATE UNIQUE INDEX "Course_requestKey_key" ON "Course"("requestKey");

-- CreateIndex
CREATE INDEX "CourseMember_userId_idx" ON "CourseMember"("userId");

-- CreateIndex
CREATE INDEX "Game_courseId_id_idx" ON "Game"("courseId", "id") WHERE ("courseId" IS NOT NULL);

-- CreateIndex
CREATE UNIQUE INDEX "Group_courseId_nameKey_key" ON "Group"("courseId", "nameKey");

-- CreateIndex
CREATE UNIQUE INDEX "Group_outside_nameKey_key" ON "Group"("nameKey") WHERE ("courseId" IS NULL);

-- CreateIndex
CREATE INDEX "Lesson_courseId_id_idx" ON "Lesson"("courseId", "id");

-- CreateIndex
CREATE INDEX "User_homeId_idx" ON "User"("homeId");

-- AddForeignKey
ALTER TABLE "CourseMember" ADD CONSTRAINT "CourseMember_courseId_fkey" FOREIGN KEY ("courseId") REFERENCES "Course"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "CourseMember" ADD CONSTRAINT "CourseMember_userId_fkey" FOREIGN KEY ("userId") REFERENCES "User"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "User" ADD CONSTRAINT "User_homeId_fkey" FOREIGN KEY ("homeId") REFERENCES "Course"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Group" ADD CONSTRAINT "Group_courseId_fkey" FOREIGN KEY ("courseId") REFERENCES "Course"("id") ON DELETE CASCADE ON UPDATE CASCADE;
