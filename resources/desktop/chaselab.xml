<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-chaselab-scenario">
    <comment>ChaseLab scenario</comment>
    <sub-class-of type="application/json"/>
    <icon name="chaselab"/>
    <glob pattern="*.chase"/>
  </mime-type>
</mime-info>
