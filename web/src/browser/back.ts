// The back button closes what is in front. Each thing that is open has an entry in the history.

const depthNow = (): number => Number(history.state?.depth ?? 0);

let closers: (() => void)[] = [];
/** We have gone back ourselves, and the browser has yet to say that it arrived. */
let isTravelling = false;

/** Takes a way to close each thing that is open, the foremost last. */
export function setWaysBack(ways: (() => void)[]): void {
  closers = ways;
  if (isTravelling) return;
  while (depthNow() < closers.length) history.pushState({ depth: depthNow() + 1 }, "");
  if (depthNow() > closers.length) {
    isTravelling = true;
    history.go(closers.length - depthNow());
  }
}

addEventListener("popstate", () => {
  const closed = isTravelling ? [] : closers.splice(depthNow());
  isTravelling = false;
  for (const close of closed.reverse()) close();
  setWaysBack(closers);
});
