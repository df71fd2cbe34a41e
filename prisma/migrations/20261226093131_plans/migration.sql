-- AlterTable
ALTER TABLE "Lesson" ADD COLUMN     "planCursor" JSON;

-- CreateTable
CREATE TABLE "Plan" (
    "id" TEXT NOT NULL,
    "version" INTEGER NOT NULL DEFAULT 1,
    "title" TEXT NOT NULL,
    "summary" TEXT NOT NULL,
    "steps" JSON NOT NULL,
    "courseId" TEXT,
    "authorId" TEXT NOT NULL,
    "requestKey" TEXT,
    "changedAt" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "Plan_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "PlanRun" (
    "id" TEXT NOT NULL,
    "lessonId" TEXT NOT NULL,
    "requestKey" TEXT,
    "title" TEXT NOT NULL,
    "summary" TEXT NOT NULL,
    "steps" JSON NOT NULL,

    CONSTRAINT "PlanRun_pkey" PRIMARY KEY ("id")
);

-- CreateIndex
CREATE UNIQUE INDEX "Plan_requestKey_key" ON "Plan"("requestKey");

-- CreateIndex
CREATE INDEX "Plan_courseId_id_idx" ON "Plan"("courseId", "id");

-- CreateIndex
CREATE INDEX "Plan_authorId_idx" ON "Plan"("authorId");

-- CreateIndex
CREATE INDEX "PlanRun_lessonId_idx" ON "PlanRun"("lessonId");

-- AddForeignKey
ALTER TABLE "Plan" ADD CONSTRAINT "Plan_courseId_fkey" FOREIGN KEY ("courseId") REFERENCES "Course"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "PlanRun" ADD CONSTRAINT "PlanRun_lessonId_fkey" FOREIGN KEY ("lessonId") REFERENCES "Lesson"("id") ON DELETE CASCADE ON UPDATE CASCADE;
