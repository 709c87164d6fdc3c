/** Where the manual tells of each screen, by the screen's name in the address. */
const TOPICS: Record<string, string> = {
  '': 'running-a-campaign#to-do',
  new: 'first-evening',
  roll: 'first-evening',
  force: 'running-a-campaign#changes-between-battles',
  character: 'running-a-campaign#changes-between-battles',
  battle: 'running-a-campaign#a-battle',
  muster: 'lists#mustering',
  aftermath: 'lists#after-a-battle',
  tonight: 'club-nights',
  phones: 'phones',
  wall: 'club-nights#the-wall-display',
  scores: 'club-nights#scores-and-awards',
  places: 'places',
  chronicle: 'running-a-campaign#mending-mistakes',
  rules: 'rulings',
  editor: 'house-rules',
  import: 'importing',
  campaign: 'running-a-campaign#periods-and-seasons',
  share: 'printing',
  slips: 'from-home#taking-slips-in',
  backups: 'backups',
  'hand-over': 'backups#moving-to-a-new-laptop',
};

/** `parts` are those of the address. Home has the contents. */
export function topicFor([first = '', , screen = '']: string[]): string {
  const name = first === 'c' ? screen : first;
  return (first && Object.hasOwn(TOPICS, name) && TOPICS[name]) || 'README';
}
