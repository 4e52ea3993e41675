"""Commits the site to the gh-pages branch, on top of whatever has been published already, here or on the remote."""

import re
from collections.abc import Sequence

from msgspec import Struct

from roofbook.errors import Mistake
from roofbook.pipeline.destinations import NO_ANSWERS
from roofbook.pipeline.edition_files import ABOUT, LATEST, Edition, is_edition, newest_first, read_about, sealed_files
from roofbook.pipeline.root_pages import pages_in, root_pages
from roofbook.render.course import Course
from roofbook.system.git import Git, Tree
from roofbook.system.site_files import Site

BRANCH = "gh-pages"
REF = f"refs/heads/{BRANCH}"
SOURCE = "Built-from: "  # in a commit's message, before the id and the time of the course's commit


class Publication(Struct, frozen=True):
    commit: str
    changed: bool
    editions: list[Edition]
    answers_in_history: bool  # though this commit withholds them


def repository_of(course: Course) -> Git:
    git = Git(course.root).top(f"Publishing commits to the branch {BRANCH}. Run `git init`, or copy site/ to a server.")
    if f"branch {REF}" in git("worktree", "list", "--porcelain").splitlines():
        raise Mistake(f"the branch {BRANCH} is checked out", "Switch that checkout to another branch first.")
    return git


def fetch(git: Git, remote: str) -> None:
    if git("ls-remote", "--", remote, REF):
        git("fetch", "--quiet", "--no-tags", "--no-write-fetch-head", "--", remote, f"+{REF}:{_tracking(remote)}")


def push(git: Git, remote: str) -> None:
    git("push", "--quiet", "--no-follow-tags", "--", remote, f"{REF}:{REF}")


def is_for_students(git: Git, remote: str) -> bool:
    """Whether it was last published without answers. The branch records this, so that every clone knows."""
    return any(git.tree(parent, NO_ANSWERS) for parent in _parents(git, remote))


def commit_site(
    git: Git,
    remote: str,
    course: Course,
    latest: Site,
    downloads: Sequence[str],
    editions: Sequence[Edition],
    answers: bool,
) -> Publication:
    local, parents = git.commit(REF), _parents(git, remote)
    source = git.answer("log", "-1", "--format=%H %ct", "HEAD", "--") or ""  # none before the first commit
    sources = [_published_source(git, parent) for parent in parents]
    for published_source in filter(None, sources):
        _check_not_older(git, source, published_source)
    tree: Tree = {}
    for parent in reversed(parents):  # the remote has the last word on other files
        fix = f"The {BRANCH} here and that of {remote} disagree. To drop yours, run `git branch -D {BRANCH}`."
        _add(tree, git.tree(parent), fix)
    tree.pop(NO_ANSWERS, None)
    if not answers:
        tree = _without_editions(tree, course) | git.store({NO_ANSWERS: b""})
        if local in parents and _has_answers(
            git, REF, "--not", f"--remotes=*/{BRANCH}*"
        ):  # or a push would publish them
            parents = [tip for tip in [git.commit(_tracking(remote))] if tip]
    for edition in editions:
        files = sealed_files(course.root / "site" / edition.name)
        fix = f"Restore site/{edition.name} as it was published, and release this under another name."
        _add(tree, git.store({f"{edition.name}/{name}": content for name, content in files.items()}), fix)
    abouts = git.read({name: tree[f"{name}/{ABOUT}"] for name in _editions(tree)})
    published = newest_first(read_about(content, name) for name, content in abouts.items())
    fresh = {f"{LATEST}/{name}": content for name, content in latest.items()}
    fresh |= root_pages(course, published, pages_in(latest), downloads)
    fresh[".nojekyll"] = b""  # or GitHub would rework the files
    tree = {path: blob for path, blob in tree.items() if not path.startswith(f"{LATEST}/")} | git.store(fresh)
    tree_id = git.store_tree(tree)
    changed = len(parents) != 1 or git("rev-parse", parents[0] + "^{tree}") != tree_id
    message = f"Publish the site, with {f'edition {published[0].name} as the newest' if published else 'no release'}"
    lineage = [word for parent in parents for word in ("-p", parent)]
    if source:
        message += f"\n\n{SOURCE}{source}"
    commit = git("commit-tree", tree_id, *lineage, "-m", message) if changed or sources != [source] else parents[0]
    git("update-ref", REF, commit, local or "")  # which fails if another run has moved the branch
    return Publication(commit, changed, published, not answers and _has_answers(git, commit))


def _parents(git: Git, remote: str) -> list[str]:
    """The remote's tip and then ours, less one that the other already contains."""
    tips = [tip for tip in (git.commit(_tracking(remote)), git.commit(REF)) if tip]
    return sorted(git("merge-base", "--independent", *tips).split(), key=tips.index) if tips else []


def _has_answers(git: Git, *revisions: str) -> bool:
    """Whether any of these commits, or of those before them, holds a site with its answers."""
    trees = (
        git.tree(commit, NO_ANSWERS, f"{LATEST}/index.html") for commit in git("rev-list", *revisions, "--").split()
    )
    return any(tree and NO_ANSWERS not in tree for tree in trees)


def _without_editions(tree: Tree, course: Course) -> Tree:
    """Takes the editions down, since they hold every answer. Refuses if site/ has no copy to publish again."""
    names = _editions(tree)
    for name in names:
        if not is_edition(course.root / "site" / name):
            fix = f"It holds every answer, so it would be taken down. Copy it from {BRANCH} to site/{name} first."
            raise Mistake(f"the edition {name} is published, and is not in site/", fix)
    return {path: blob for path, blob in tree.items() if path.partition("/")[0] not in names}


def _published_source(git: Git, tip: str) -> str:
    """Commits made by hand, such as one that adds a CNAME, have none and are passed over."""
    message = git("log", "-1", "--format=%B", f"--grep=^{SOURCE}", tip, "--")
    return found[1] if (found := re.search(rf"^{SOURCE}([0-9a-f]+ \d+)$", message, re.MULTILINE)) else ""


def _check_not_older(git: Git, source: str, published: str) -> None:
    """Refuses a commit older than the published one: by ancestry, or by time in a shallow clone or after a rebase."""

    def precedes(first: str, second: str) -> bool:
        return git.answer("merge-base", "--is-ancestor", first, second) is not None

    (ours, our_time), (theirs, their_time) = (source or published).split(), published.split()
    if not precedes(theirs, ours) and (precedes(ours, theirs) or int(our_time) < int(their_time)):
        fix = "Pull it, or switch to it, and publish again. To take a change back, `git revert` it and publish that."
        raise Mistake(f"this commit, {ours[:7]}, is older than the one that is published, {theirs[:7]}", fix)


def _add(tree: Tree, more: Tree, fix: str) -> None:
    folders = {path.partition("/")[0] for path in tree}
    for name in _editions(more):
        for other in folders:
            if other.lower() == name.lower() and _folder(tree, other) != _folder(more, name):
                raise Mistake(f"another {other} is already published, and an edition is never altered", fix)
    tree |= more


def _editions(tree: Tree) -> list[str]:
    return [name for name, _, rest in (path.partition("/") for path in tree) if rest == ABOUT and name != LATEST]


def _folder(tree: Tree, name: str) -> Tree:
    return {path: blob for path, blob in tree.items() if path.startswith(f"{name}/")}


def _tracking(remote: str) -> str:
    return f"refs/remotes/{remote}/{BRANCH}"
