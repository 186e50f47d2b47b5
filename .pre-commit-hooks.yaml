# A change to evidence, or its removal, can make any page false. So these take no list of files.
- id: fruit
  name: check facts
  description: Compares Markdown and wikitext pages with their evidence.
  entry: fruit-lsp --check
  language: python
  pass_filenames: false
  always_run: true
  stages: [pre-commit, pre-merge-commit, pre-push, manual]
  minimum_pre_commit_version: "3.2.0"
