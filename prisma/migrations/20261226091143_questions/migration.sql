-- CreateEnum
CREATE TYPE "PredictionKind" AS ENUM ('THRESHOLD', 'FIRST_SEAT_WINS', 'JUDGEMENT');

-- CreateTable
CREATE TABLE "Question" (
    "id" TEXT NOT NULL,
    "lessonId" TEXT NOT NULL,
    "revision" INTEGER NOT NULL,
    "number" INTEGER NOT NULL,
    "requestKey" TEXT,
    "text" TEXT NOT NULL,
    "choices" TEXT[],
    "min" DOUBLE PRECISION,
    "max" DOUBLE PRECISION,
    "step" DOUBLE PRECISION,
    "unit" TEXT,
    "rehearsed" BOOLEAN NOT NULL,
    "predicts" "PredictionKind",
    "setup" JSON,
    "fromRound" INTEGER,
    "inHindsight" BOOLEAN NOT NULL DEFAULT false,
    "shownAtRound" INTEGER,
    "askedAt" TIMESTAMPTZ(3) NOT NULL,
    "revealedAt" TIMESTAMPTZ(3),
    "withdrawnAt" TIMESTAMPTZ(3),

    CONSTRAINT "Question_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Answer" (
    "questionId" TEXT NOT NULL,
    "lessonId" TEXT NOT NULL,
    "userId" TEXT NOT NULL,
    "value" DOUBLE PRECISION NOT NULL,
    "answeredAt" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "Answer_pkey" PRIMARY KEY ("questionId","userId")
);

-- CreateIndex
CREATE UNIQUE INDEX "Question_lessonId_number_key" ON "Question"("lessonId", "number");

-- CreateIndex
CREATE INDEX "Answer_lessonId_userId_idx" ON "Answer"("lessonId", "userId");

-- AddForeignKey
ALTER TABLE "Question" ADD CONSTRAINT "Question_lessonId_fkey" FOREIGN KEY ("lessonId") REFERENCES "Lesson"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Answer" ADD CONSTRAINT "Answer_questionId_fkey" FOREIGN KEY ("questionId") REFERENCES "Question"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Answer" ADD CONSTRAINT "Answer_lessonId_userId_fkey" FOREIGN KEY ("lessonId", "userId") REFERENCES "Participant"("lessonId", "userId") ON DELETE CASCADE ON UPDATE CASCADE;
