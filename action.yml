name: tongs
description: Fails unless Python could safely load every checkpoint and pickle, and writes the findings as SARIF.
inputs:
  paths:
    description: The files and folders to scan, one a line.
    default: .
  exclude:
    description: Patterns for the files and folders to leave out, one a line.
    default: .git
  policy:
    description: A policy file.
    default: ""
  fail-on:
    description: The least verdict that fails, `unknown` or `dangerous`. An invalid file always does.
    default: unknown
  skip-other-formats:
    description: Whether to pass over models that hold no pickle, such as ONNX and GGUF.
    default: "true"
  timeout:
    description: The seconds that each file may take.
    default: "300"
  sarif-file:
    description: Where to write the findings for code scanning. If it is empty, none are written.
    default: tongs.sarif
runs:
  using: composite
  steps:
    - name: Install the decompressors
      if: runner.os == 'Linux'
      shell: bash
      run: |
        sudo apt-get update -q
        sudo apt-get install -qy --no-install-recommends cmake zlib1g-dev liblzma-dev libbz2-dev liblz4-dev libzstd-dev libseccomp-dev
    - name: Build tongs
      shell: bash
      run: |
        cmake -S "$GITHUB_ACTION_PATH" -B "$RUNNER_TEMP/tongs" -DBUILD_TESTING=OFF
        cmake --build "$RUNNER_TEMP/tongs" --parallel 4 --target tongs_command
    - name: Scan
      shell: bash
      env:
        TONGS: ${{ runner.temp }}/tongs/tongs
        INPUT_PATHS: ${{ inputs.paths }}
        INPUT_EXCLUDE: ${{ inputs.exclude }}
        INPUT_POLICY: ${{ inputs.policy }}
        INPUT_FAIL_ON: ${{ inputs.fail-on }}
        INPUT_SKIP_OTHER_FORMATS: ${{ inputs.skip-other-formats }}
        INPUT_TIMEOUT: ${{ inputs.timeout }}
        INPUT_SARIF_FILE: ${{ inputs.sarif-file }}
      run: bash "$GITHUB_ACTION_PATH/packaging/action.sh"
