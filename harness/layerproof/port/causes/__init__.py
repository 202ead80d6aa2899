"""Why a layer or the glue before it differs from the source's."""
