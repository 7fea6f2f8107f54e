name: Tools
description: Adds to the gcc image what Debian does not have in a recent enough version.
runs:
  using: composite
  steps:
    - uses: mamba-org/setup-micromamba@v2
      with:
        micromamba-binary-path: /usr/local/bin/micromamba
        micromamba-root-path: /opt/mamba
        environment-name: tools
        create-args: cmake=4.4 nodejs=26
        condarc: 'channels: [conda-forge]'
        init-shell: none
    - run: echo /opt/mamba/envs/tools/bin >> "$GITHUB_PATH"
      shell: bash
