name: fruit-lsp
description: Points at each sentence that disagrees with its evidence.
branding:
  icon: check-circle
  color: green

inputs:
  paths:
    description: Pages and folders, one on each line.
    default: .
  since:
    description: Report only what changes since this revision made false. Empty checks everything.
    default: ${{ github.event.pull_request.base.sha }}
  args:
    description: More options for `fruit-lsp --check`, separated by spaces.
    default: ""

runs:
  using: composite
  steps:
    - id: python
      uses: actions/setup-python@v6
      with:
        python-version: "3.11"
        update-environment: false

    - id: install
      name: Install fruit-lsp
      shell: bash
      # In the checkout, a pull request's venv.py would stand in for Python's own.
      working-directory: ${{ runner.temp }}
      env:
        PYTHON: ${{ steps.python.outputs.python-path }}
      run: |
        "$PYTHON" -m venv fruit-venv
        fruit-venv/bin/pip install --quiet --constraint "$GITHUB_ACTION_PATH/constraints.txt" \
          --index-url https://download.pytorch.org/whl/cpu torch
        fruit-venv/bin/pip install --quiet "$GITHUB_ACTION_PATH"
        models=$(find "$GITHUB_ACTION_PATH/fruit_core/models" -type f | sort | git hash-object --stdin-paths | git hash-object --stdin)
        echo "models=$models" >> "$GITHUB_OUTPUT"

    - id: models
      uses: actions/cache/restore@v4
      with:
        path: ${{ runner.temp }}/fruit-models
        key: fruit-models-${{ runner.os }}-${{ runner.arch }}-${{ steps.install.outputs.models }}

    - name: Convert the models
      if: steps.models.outputs.cache-hit != 'true'
      shell: bash
      working-directory: ${{ runner.temp }}
      env:
        FRUIT_MODELS: ${{ runner.temp }}/fruit-models
      run: fruit-venv/bin/python -c 'from fruit_core.models.load import load_models; load_models().warm()'

    - if: steps.models.outputs.cache-hit != 'true'
      uses: actions/cache/save@v4
      with:
        path: ${{ runner.temp }}/fruit-models
        key: ${{ steps.models.outputs.cache-primary-key }}

    - id: checks
      uses: actions/cache/restore@v4
      with:
        path: ${{ runner.temp }}/fruit-checks
        key: fruit-checks-${{ runner.os }}-${{ github.run_id }}-${{ github.run_attempt }}
        restore-keys: fruit-checks-${{ runner.os }}-

    - name: Check the pages
      shell: bash
      env:
        FRUIT_MODELS: ${{ runner.temp }}/fruit-models
        FRUIT_CACHE: ${{ runner.temp }}/fruit-checks
        PATHS: ${{ inputs.paths }}
        SINCE: ${{ inputs.since }}
        ARGS: ${{ inputs.args }}
      run: |
        read -ra options -d '' <<< "$ARGS" || true
        if [ -n "$SINCE" ]; then options+=("--since=$SINCE"); fi
        paths=()
        while IFS= read -r path; do
          if [ -n "$path" ]; then paths+=("$path"); fi
        done <<< "$PATHS"
        "$RUNNER_TEMP/fruit-venv/bin/fruit-lsp" --check --format github "${options[@]}" -- "${paths[@]}"

    # actions/cache alone saves nothing after a step that fails, as one with findings does.
    - if: ${{ !cancelled() && steps.checks.outcome == 'success' }}
      uses: actions/cache/save@v4
      with:
        path: ${{ runner.temp }}/fruit-checks
        key: ${{ steps.checks.outputs.cache-primary-key }}
