-- A round's format becomes a kind, house rules and a seating. Rounds so far had the standard rules.
CREATE TYPE "Seating" AS ENUM ('AGAINST_TEACHER', 'PAIRS', 'TABLES');

ALTER TABLE "Lesson" ADD COLUMN "nextRound" JSON;
ALTER TABLE "Round" ADD COLUMN "houseRules" JSON, ADD COLUMN "kind" TEXT, ADD COLUMN "seating" "Seating";

WITH formats (format, kind, seating) AS (
  VALUES ('TWENTY_ONE_AGAINST_TEACHER', 'TwentyOne', 'AGAINST_TEACHER'),
         ('TWENTY_ONE_IN_PAIRS', 'TwentyOne', 'PAIRS'),
         ('GREED_TABLES', 'Greed', 'TABLES')
), lessons AS (
  UPDATE "Lesson" SET "nextRound" = json_build_object('kind', kind, 'houseRules', '{}'::json, 'seating', seating)
  FROM formats WHERE "nextFormat"::text = format
)
UPDATE "Round" SET "kind" = formats.kind, "houseRules" = '{}', "seating" = formats.seating::"Seating"
FROM formats WHERE "Round".format::text = formats.format;

ALTER TABLE "Lesson" DROP COLUMN "nextFormat";
ALTER TABLE "Round" DROP COLUMN "format",
  ALTER COLUMN "houseRules" SET NOT NULL,
  ALTER COLUMN "kind" SET NOT NULL,
  ALTER COLUMN "seating" SET NOT NULL;

DROP TYPE "RoundFormat";
