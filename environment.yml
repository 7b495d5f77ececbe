# All that builds and tests Marblewise on Linux without apt: see README.md.
name: marblewise
channels:
  - conda-forge
  - nodefaults
dependencies:
  - cxx-compiler
  - cmake >=3.25
  - ninja
  - pkg-config
  - qt6-main >=6.12
  - libopencv >=5
  - libboost-headers
  - libexif
  - libgl-devel
  - libpng
  - libwebp-base
  - giflib
  - zlib
  - fonts-conda-forge
  - font-inter
  - font-ttf-noto-cjk
  - bubblewrap
  # For the tests.
  - benchmark
  - esbuild
  - fish
  - go
  - librsvg
  - nodejs
  - openjdk
  - perl
  - poppler
  - python
  - rust
  - xdotool
  - xorg-xvfb-server
  - zsh
