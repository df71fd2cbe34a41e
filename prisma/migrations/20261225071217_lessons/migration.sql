-- CreateEnum
CREATE TYPE "ParticipantKind" AS ENUM ('MEMBER', 'GUEST', 'SIMULATED');

-- CreateEnum
CREATE TYPE "RoundFormat" AS ENUM ('TWENTY_ONE_AGAINST_TEACHER', 'TWENTY_ONE_IN_PAIRS', 'GREED_TABLES');

-- CreateTable
CREATE TABLE "Lesson" (
    "id" TEXT NOT NULL,
    "revision" INTEGER NOT NULL DEFAULT 1,
    "title" TEXT NOT NULL,
    "code" TEXT,
    "teacherId" TEXT NOT NULL,
    "groupIds" TEXT[],
    "allowGuests" BOOLEAN NOT NULL,
    "locked" BOOLEAN NOT NULL DEFAULT false,
    "rehearsal" BOOLEAN NOT NULL DEFAULT false,
    "address" TEXT,
    "invitedIds" TEXT[],
    "openedAt" TIMESTAMPTZ(3) NOT NULL,
    "changedAt" TIMESTAMPTZ(3) NOT NULL,
    "phoneTestedAt" TIMESTAMPTZ(3),
    "closedAt" TIMESTAMPTZ(3),

    CONSTRAINT "Lesson_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Participant" (
    "lessonId" TEXT NOT NULL,
    "userId" TEXT NOT NULL,
    "revision" INTEGER NOT NULL,
    "kind" "ParticipantKind" NOT NULL,
    "name" TEXT NOT NULL,
    "joinedAt" TIMESTAMPTZ(3) NOT NULL,
    "removedAt" TIMESTAMPTZ(3),
    "linkedToId" TEXT,
    "standIn" BOOLEAN NOT NULL DEFAULT false,
    "passHash" TEXT,
    "passExpiresAt" TIMESTAMPTZ(3),

    CONSTRAINT "Participant_pkey" PRIMARY KEY ("lessonId","userId")
);

-- CreateTable
CREATE TABLE "Round" (
    "id" TEXT NOT NULL,
    "lessonId" TEXT NOT NULL,
    "number" INTEGER NOT NULL,
    "requestKey" TEXT,
    "format" "RoundFormat" NOT NULL,
    "gamesEach" INTEGER NOT NULL,
    "tableSize" INTEGER NOT NULL,
    "turnSeconds" INTEGER,
    "coach" BOOLEAN NOT NULL,
    "teacherBot" BOOLEAN NOT NULL,
    "dealt" BOOLEAN NOT NULL,
    "dealerIds" TEXT[],
    "dealersReleased" BOOLEAN NOT NULL DEFAULT false,
    "startedAt" TIMESTAMPTZ(3) NOT NULL,
    "paused" BOOLEAN NOT NULL DEFAULT false,
    "resumedAt" TIMESTAMPTZ(3),
    "endedAt" TIMESTAMPTZ(3),
    "cutShort" BOOLEAN NOT NULL DEFAULT false,

    CONSTRAINT "Round_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Party" (
    "roundId" TEXT NOT NULL,
    "number" INTEGER NOT NULL,
    "revision" INTEGER NOT NULL,
    "userIds" TEXT[],
    "games" INTEGER NOT NULL,

    CONSTRAINT "Party_pkey" PRIMARY KEY ("roundId","number")
);

-- CreateIndex
CREATE UNIQUE INDEX "Lesson_code_key" ON "Lesson"("code");

-- CreateIndex
CREATE INDEX "Lesson_teacherId_id_idx" ON "Lesson"("teacherId", "id");

-- CreateIndex
CREATE UNIQUE INDEX "Participant_passHash_key" ON "Participant"("passHash");

-- CreateIndex
CREATE INDEX "Participant_lessonId_revision_idx" ON "Participant"("lessonId", "revision");

-- CreateIndex
CREATE INDEX "Participant_userId_idx" ON "Participant"("userId");

-- CreateIndex
CREATE INDEX "Participant_linkedToId_idx" ON "Participant"("linkedToId");

-- CreateIndex
CREATE UNIQUE INDEX "Round_lessonId_number_key" ON "Round"("lessonId", "number");

-- AddForeignKey
ALTER TABLE "Participant" ADD CONSTRAINT "Participant_lessonId_fkey" FOREIGN KEY ("lessonId") REFERENCES "Lesson"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Participant" ADD CONSTRAINT "Participant_userId_fkey" FOREIGN KEY ("userId") REFERENCES "User"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Round" ADD CONSTRAINT "Round_lessonId_fkey" FOREIGN KEY ("lessonId") REFERENCES "Lesson"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Party" ADD CONSTRAINT "Party_roundId_fkey" FOREIGN KEY ("roundId") REFERENCES "Round"("id") ON DELETE CASCADE ON UPDATE CASCADE;
