-- AlterEnum

ALTER TYPE "AuditAction" ADD VALUE 'SIGN_IN_LINKED';
ALTER TYPE "AuditAction" ADD VALUE 'SIGN_IN_UNLINKED';

-- AlterTable
ALTER TABLE "Session" ADD COLUMN     "byOidc" BOOLEAN NOT NULL DEFAULT false,
ADD COLUMN     "courseId" TEXT,
ADD COLUMN     "scoreboardLessonId" TEXT,
ADD COLUMN     "scoreboardNames" BOOLEAN NOT NULL DEFAULT false;

-- CreateTable
CREATE TABLE "Identity" (
    "userId" TEXT NOT NULL,
    "issuer" TEXT NOT NULL,
    "subject" TEXT NOT NULL,
    "label" TEXT NOT NULL,
    "trusted" BOOLEAN NOT NULL,
    "linkedAt" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "Identity_pkey" PRIMARY KEY ("userId")
);

-- CreateIndex
CREATE UNIQUE INDEX "Identity_issuer_subject_key" ON "Identity"("issuer", "subject");

-- AddForeignKey
ALTER TABLE "Identity" ADD CONSTRAINT "Identity_userId_fkey" FOREIGN KEY ("userId") REFERENCES "User"("id") ON DELETE CASCADE ON UPDATE CASCADE;
