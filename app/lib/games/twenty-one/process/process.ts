import { graphql } from '$lib/api/index.ts';
import { messages } from '$lib/i18n/index.ts';
import type { Game } from '../documents.ts';

export const t = messages({
  now: { en: 'Now', ru: 'Сейчас', zh: '当前' },
  download: { en: 'Download as BPMN', ru: 'Скачать в BPMN', zh: '下载 BPMN 文件' },
  downloadDiagram: {
    en: 'Process diagram (BPMN)',
    ru: 'Схема процесса (BPMN)',
    zh: '流程图（BPMN）',
  },
});

export const DrawingQuery = graphql(`
  query TwentyOneDrawing($rules: TwentyOneRulesInput!, $cardSource: CardSource, $language: Language) {
    processDiagram(game: { twentyOne: $rules }, cardSource: $cardSource, language: $language) {
      drawing {
        width
        height
        lanes {
          id
          name
          x
          width
        }
        steps {
          id
          name
          laneId
          isQuestion
          detour
          x
          y
          width
          height
        }
        arrows {
          path
          hasHead
          label {
            text
            x
            y
          }
        }
      }
    }
  }
`);

export const BpmnQuery = graphql(`
  query TwentyOneBpmn($rules: TwentyOneRulesInput!, $cardSource: CardSource, $language: Language) {
    processDiagram(game: { twentyOne: $rules }, cardSource: $cardSource, language: $language) {
      fileName
      bpmn
    }
  }
`);

/** The ids of the steps that the game waits at. It takes only what is public, so the diagram can go on a projector. */
export function currentSteps({
  awaitingDealer,
  turn,
  players,
}: Pick<Game, 'awaitingDealer' | 'turn' | 'players'>): string[] {
  if (!turn) return ['readFirst', 'readSecond'];
  if (awaitingDealer) return ['enter'];
  return [turn.id === players[0]?.id ? 'chooseFirst' : 'chooseSecond'];
}
