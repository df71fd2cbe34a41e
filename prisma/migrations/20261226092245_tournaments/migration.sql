-- AlterTable
ALTER TABLE "Lesson" ADD COLUMN     "tournamentId" TEXT;

-- CreateTable
CREATE TABLE "Tournament" (
    "id" TEXT NOT NULL,
    "title" TEXT NOT NULL,
    "kind" TEXT NOT NULL,
    "houseRules" JSON NOT NULL,
    "teacherId" TEXT NOT NULL,
    "courseId" TEXT,
    "lessonId" TEXT,
    "groupIds" TEXT[],
    "homework" BOOLEAN NOT NULL DEFAULT false,
    "requestKey" TEXT,
    "run" INTEGER NOT NULL DEFAULT 1,
    "previousId" TEXT,
    "openedAt" TIMESTAMPTZ(3) NOT NULL,
    "closesAt" TIMESTAMPTZ(3),
    "closedAt" TIMESTAMPTZ(3),
    "scoredAt" TIMESTAMPTZ(3),
    "summary" JSON,

    CONSTRAINT "Tournament_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "TournamentEntry" (
    "tournamentId" TEXT NOT NULL,
    "userId" TEXT NOT NULL,
    "lines" JSON NOT NULL,
    "enteredAt" TIMESTAMPTZ(3) NOT NULL,
    "carriedOver" BOOLEAN NOT NULL DEFAULT false,
    "leftOut" BOOLEAN NOT NULL DEFAULT false,

    CONSTRAINT "TournamentEntry_pkey" PRIMARY KEY ("tournamentId","userId")
);

-- CreateTable
CREATE TABLE "TournamentResult" (
    "tournamentId" TEXT NOT NULL,
    "userId" TEXT NOT NULL,
    "position" INTEGER NOT NULL,
    "place" INTEGER NOT NULL,
    "score" DOUBLE PRECISION NOT NULL,
    "againstBestPlay" DOUBLE PRECISION NOT NULL,
    "bestReplyWins" DOUBLE PRECISION NOT NULL,
    "costliestLine" INTEGER,
    "costliestCost" DOUBLE PRECISION,
    "chances" BYTEA NOT NULL,

    CONSTRAINT "TournamentResult_pkey" PRIMARY KEY ("tournamentId","userId")
);

-- CreateIndex
CREATE UNIQUE INDEX "Tournament_requestKey_key" ON "Tournament"("requestKey");

-- CreateIndex
CREATE UNIQUE INDEX "Tournament_previousId_key" ON "Tournament"("previousId");

-- CreateIndex
CREATE INDEX "Tournament_courseId_id_idx" ON "Tournament"("courseId", "id");

-- CreateIndex
CREATE INDEX "Tournament_lessonId_id_idx" ON "Tournament"("lessonId", "id");

-- CreateIndex
CREATE INDEX "TournamentEntry_userId_idx" ON "TournamentEntry"("userId");

-- CreateIndex
CREATE UNIQUE INDEX "TournamentResult_tournamentId_position_key" ON "TournamentResult"("tournamentId", "position");

-- AddForeignKey
ALTER TABLE "Tournament" ADD CONSTRAINT "Tournament_courseId_fkey" FOREIGN KEY ("courseId") REFERENCES "Course"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Tournament" ADD CONSTRAINT "Tournament_lessonId_fkey" FOREIGN KEY ("lessonId") REFERENCES "Lesson"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Tournament" ADD CONSTRAINT "Tournament_previousId_fkey" FOREIGN KEY ("previousId") REFERENCES "Tournament"("id") ON DELETE SET NULL ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "TournamentEntry" ADD CONSTRAINT "TournamentEntry_tournamentId_fkey" FOREIGN KEY ("tournamentId") REFERENCES "Tournament"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "TournamentEntry" ADD CONSTRAINT "TournamentEntry_userId_fkey" FOREIGN KEY ("userId") REFERENCES "User"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "TournamentResult" ADD CONSTRAINT "TournamentResult_tournamentId_userId_fkey" FOREIGN KEY ("tournamentId", "userId") REFERENCES "TournamentEntry"("tournamentId", "userId") ON DELETE CASCADE ON UPDATE CASCADE;
