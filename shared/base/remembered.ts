/**
 * A function that works out its answer once for each object. Rules, holders and entries are replaced and never
 * altered, so the answer stays true, and is forgotten with the object.
 */
export function remembered<Key extends object, Answer>(workOut: (key: Key) => Answer): (key: Key) => Answer {
  const answers = new WeakMap<Key, Answer>();
  return (key) => {
    const known = answers.get(key);
    if (known !== undefined || answers.has(key)) return known as Answer;
    const answer = workOut(key);
    answers.set(key, answer);
    return answer;
  };
}
