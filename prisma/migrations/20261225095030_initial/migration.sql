-- CreateEnum
CREATE TYPE "ParticipantKind" AS ENUM ('MEMBER', 'GUEST', 'SIMULATED');

-- CreateEnum
CREATE TYPE "RoundFormat" AS ENUM ('TWENTY_ONE_AGAINST_TEACHER', 'TWENTY_ONE_IN_PAIRS', 'GREED_TABLES');

-- CreateEnum
CREATE TYPE "GameStatus" AS ENUM ('RUNNING', 'FINISHED', 'ABANDONED');

-- CreateEnum
CREATE TYPE "Role" AS ENUM ('ADMIN', 'TEACHER', 'STUDENT', 'DEALER');

-- CreateEnum
CREATE TYPE "UserKind" AS ENUM ('MEMBER', 'GUEST', 'SIMULATED', 'ERASED');

-- CreateEnum
CREATE TYPE "AuditAction" AS ENUM ('PEOPLE_CREATED', 'PEOPLE_RENAMED', 'USERNAME_CHANGED', 'PEOPLE_DEACTIVATED', 'PEOPLE_RESTORED', 'PERSON_ERASED', 'CARDS_ISSUED', 'PASSWORD_RESET', 'MEMBERS_ADDED', 'MEMBERS_REMOVED', 'GROUP_CREATED', 'GROUP_RENAMED', 'GROUP_ROLE_SET', 'GROUP_DELETED');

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
    "nextFormat" "RoundFormat" NOT NULL DEFAULT 'TWENTY_ONE_AGAINST_TEACHER',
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

-- CreateTable
CREATE TABLE "Game" (
    "id" TEXT NOT NULL,
    "kind" TEXT NOT NULL,
    "seed" TEXT NOT NULL,
    "requestKey" TEXT,
    "supervisorId" TEXT NOT NULL,
    "roundId" TEXT,
    "needsDealers" BOOLEAN NOT NULL,
    "seatNames" TEXT[],
    "status" "GameStatus" NOT NULL DEFAULT 'RUNNING',
    "endedAt" TIMESTAMPTZ(3),
    "snapshot" JSON,
    "graded" BOOLEAN NOT NULL DEFAULT false,

    CONSTRAINT "Game_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "GameEntry" (
    "gameId" TEXT NOT NULL,
    "version" INTEGER NOT NULL,
    "format" SMALLINT NOT NULL,
    "at" TIMESTAMPTZ(3) NOT NULL,
    "playTime" DOUBLE PRECISION NOT NULL,
    "seat" SMALLINT,
    "cause" TEXT NOT NULL,
    "actorId" TEXT,
    "action" TEXT NOT NULL,
    "events" JSON NOT NULL,
    "tableEvents" JSON NOT NULL,

    CONSTRAINT "GameEntry_pkey" PRIMARY KEY ("gameId","version")
);

-- CreateTable
CREATE TABLE "GamePlayer" (
    "userId" TEXT NOT NULL,
    "gameId" TEXT NOT NULL,
    "acknowledged" BOOLEAN NOT NULL DEFAULT false,

    CONSTRAINT "GamePlayer_pkey" PRIMARY KEY ("userId","gameId")
);

-- CreateTable
CREATE TABLE "Uptime" (
    "id" INTEGER NOT NULL,
    "beatAt" DOUBLE PRECISION NOT NULL,
    "downtime" DOUBLE PRECISION NOT NULL,

    CONSTRAINT "Uptime_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Decision" (
    "gameId" TEXT NOT NULL,
    "version" INTEGER NOT NULL,
    "roundId" TEXT NOT NULL,
    "userId" TEXT NOT NULL,
    "seat" SMALLINT NOT NULL,
    "kind" TEXT NOT NULL,
    "facts" JSON NOT NULL,
    "choice" TEXT NOT NULL,
    "best" TEXT NOT NULL,
    "measure" TEXT NOT NULL,
    "values" JSON NOT NULL,
    "cost" DOUBLE PRECISION NOT NULL,
    "risk" DOUBLE PRECISION NOT NULL,
    "approximate" BOOLEAN NOT NULL,

    CONSTRAINT "Decision_pkey" PRIMARY KEY ("gameId","version")
);

-- CreateTable
CREATE TABLE "SeatResult" (
    "gameId" TEXT NOT NULL,
    "seat" SMALLINT NOT NULL,
    "roundId" TEXT,
    "userId" TEXT,
    "kind" TEXT NOT NULL,
    "rehearsal" BOOLEAN NOT NULL,
    "coached" BOOLEAN NOT NULL,
    "won" BOOLEAN,
    "measure" TEXT NOT NULL,
    "expected" DOUBLE PRECISION NOT NULL,
    "luck" DOUBLE PRECISION NOT NULL,
    "skill" DOUBLE PRECISION NOT NULL,
    "other" DOUBLE PRECISION NOT NULL,
    "decisions" INTEGER NOT NULL,
    "mistakes" INTEGER NOT NULL,
    "draws" JSON NOT NULL,

    CONSTRAINT "SeatResult_pkey" PRIMARY KEY ("gameId","seat")
);

-- CreateTable
CREATE TABLE "GuestCredit" (
    "guestId" TEXT NOT NULL,
    "userId" TEXT NOT NULL,

    CONSTRAINT "GuestCredit_pkey" PRIMARY KEY ("guestId")
);

-- CreateTable
CREATE TABLE "User" (
    "id" TEXT NOT NULL,
    "kind" "UserKind" NOT NULL DEFAULT 'MEMBER',
    "name" TEXT NOT NULL,
    "username" TEXT,
    "nameKey" TEXT NOT NULL,
    "passwordHash" TEXT,
    "cardHash" TEXT,
    "reissuedById" TEXT,
    "reissuedAt" TIMESTAMPTZ(3),
    "credentialTrusted" BOOLEAN NOT NULL DEFAULT true,
    "createdAt" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "deactivatedAt" TIMESTAMPTZ(3),

    CONSTRAINT "User_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "StagedUser" (
    "userId" TEXT NOT NULL,

    CONSTRAINT "StagedUser_pkey" PRIMARY KEY ("userId")
);

-- CreateTable
CREATE TABLE "Group" (
    "id" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "nameKey" TEXT NOT NULL,
    "role" "Role",
    "builtIn" BOOLEAN NOT NULL DEFAULT false,
    "staged" BOOLEAN NOT NULL DEFAULT false,

    CONSTRAINT "Group_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Membership" (
    "groupId" TEXT NOT NULL,
    "userId" TEXT NOT NULL,

    CONSTRAINT "Membership_pkey" PRIMARY KEY ("groupId","userId")
);

-- CreateTable
CREATE TABLE "Session" (
    "id" TEXT NOT NULL,
    "tokenHash" TEXT NOT NULL,
    "userId" TEXT NOT NULL,
    "name" TEXT,
    "byCard" BOOLEAN NOT NULL DEFAULT false,
    "readOnly" BOOLEAN NOT NULL DEFAULT false,
    "device" TEXT,
    "createdAt" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "expiresAt" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "Session_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "SetupKey" (
    "keyHash" TEXT NOT NULL,

    CONSTRAINT "SetupKey_pkey" PRIMARY KEY ("keyHash")
);

-- CreateTable
CREATE TABLE "AuditEntry" (
    "id" TEXT NOT NULL,
    "at" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "actorId" TEXT,
    "action" "AuditAction" NOT NULL,
    "userIds" TEXT[],
    "groupId" TEXT,
    "groupName" TEXT,
    "role" "Role",
    "previousRole" "Role",
    "previous" TEXT,
    "byImport" BOOLEAN NOT NULL DEFAULT false,

    CONSTRAINT "AuditEntry_pkey" PRIMARY KEY ("id")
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

-- CreateIndex
CREATE INDEX "Game_supervisorId_id_idx" ON "Game"("supervisorId", "id");

-- CreateIndex
CREATE INDEX "Game_status_id_idx" ON "Game"("status", "id") WHERE (status <> 'FINISHED'::"GameStatus");

-- CreateIndex
CREATE INDEX "Game_roundId_id_idx" ON "Game"("roundId", "id") WHERE ("roundId" IS NOT NULL);

-- CreateIndex
CREATE INDEX "Game_dealt_idx" ON "Game"("id") WHERE ("needsDealers" = true);

-- CreateIndex
CREATE INDEX "Game_ungraded_idx" ON "Game"("id") WHERE ((NOT graded) AND (status <> 'RUNNING'::"GameStatus"));

-- CreateIndex
CREATE UNIQUE INDEX "Game_requestKey_key" ON "Game"("requestKey") WHERE ("requestKey" IS NOT NULL);

-- CreateIndex
CREATE INDEX "GamePlayer_gameId_idx" ON "GamePlayer"("gameId");

-- CreateIndex
CREATE INDEX "GamePlayer_userId_acknowledged_idx" ON "GamePlayer"("userId", "acknowledged");

-- CreateIndex
CREATE INDEX "Decision_roundId_idx" ON "Decision"("roundId");

-- CreateIndex
CREATE INDEX "SeatResult_userId_idx" ON "SeatResult"("userId");

-- CreateIndex
CREATE INDEX "SeatResult_roundId_idx" ON "SeatResult"("roundId") WHERE ("roundId" IS NOT NULL);

-- CreateIndex
CREATE INDEX "GuestCredit_userId_idx" ON "GuestCredit"("userId");

-- CreateIndex
CREATE UNIQUE INDEX "User_username_key" ON "User"("username");

-- CreateIndex
CREATE UNIQUE INDEX "User_cardHash_key" ON "User"("cardHash");

-- CreateIndex
CREATE INDEX "User_nameKey_id_idx" ON "User"("nameKey", "id");

-- CreateIndex
CREATE UNIQUE INDEX "Group_nameKey_key" ON "Group"("nameKey");

-- CreateIndex
CREATE INDEX "Membership_userId_idx" ON "Membership"("userId");

-- CreateIndex
CREATE UNIQUE INDEX "Session_tokenHash_key" ON "Session"("tokenHash");

-- CreateIndex
CREATE INDEX "Session_userId_idx" ON "Session"("userId");

-- AddForeignKey
ALTER TABLE "Participant" ADD CONSTRAINT "Participant_lessonId_fkey" FOREIGN KEY ("lessonId") REFERENCES "Lesson"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Participant" ADD CONSTRAINT "Participant_userId_fkey" FOREIGN KEY ("userId") REFERENCES "User"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Round" ADD CONSTRAINT "Round_lessonId_fkey" FOREIGN KEY ("lessonId") REFERENCES "Lesson"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Party" ADD CONSTRAINT "Party_roundId_fkey" FOREIGN KEY ("roundId") REFERENCES "Round"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "GameEntry" ADD CONSTRAINT "GameEntry_gameId_fkey" FOREIGN KEY ("gameId") REFERENCES "Game"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "GamePlayer" ADD CONSTRAINT "GamePlayer_gameId_fkey" FOREIGN KEY ("gameId") REFERENCES "Game"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Decision" ADD CONSTRAINT "Decision_gameId_fkey" FOREIGN KEY ("gameId") REFERENCES "Game"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "SeatResult" ADD CONSTRAINT "SeatResult_gameId_fkey" FOREIGN KEY ("gameId") REFERENCES "Game"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "StagedUser" ADD CONSTRAINT "StagedUser_userId_fkey" FOREIGN KEY ("userId") REFERENCES "User"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Membership" ADD CONSTRAINT "Membership_groupId_fkey" FOREIGN KEY ("groupId") REFERENCES "Group"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Membership" ADD CONSTRAINT "Membership_userId_fkey" FOREIGN KEY ("userId") REFERENCES "User"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Session" ADD CONSTRAINT "Session_userId_fkey" FOREIGN KEY ("userId") REFERENCES "User"("id") ON DELETE CASCADE ON UPDATE CASCADE;
