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
  # For the tests.
  - benchmark
  - fish
  - librsvg
  - nodejs
  - openjdk
  - poppler
  - python
  - xdotool
  - xorg-xvfb-server
  - zsh
